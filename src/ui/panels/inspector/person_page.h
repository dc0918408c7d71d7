// The inspector's page for a person: who they are, what they are doing and why, their last three days, and
// any car, routine and happiness.
#pragma once

#include "ui/document/errand.h"
#include "ui/panels/panel.h"

class QLabel;
class QTabWidget;

namespace workaday {

class FactSheet;
class Plot;
class RunActions;

class PersonPage : public Panel {
    Q_OBJECT
public:
    PersonPage(Document& document, const RunActions& actions);

protected:
    void refresh() override;
    void changeEvent(QEvent* event) override;

private:
    void showIdentity();
    void showFacts(const Person& person);
    void trace();
    QWidget* makeTabs(const RunActions& actions);
    QWidget* makeAboutPage();

    QLabel* identity_;
    QLabel* home_;
    QLabel* workplace_;
    QLabel* character_;
    QLabel* now_;
    QLabel* car_;
    Plot* plot_;
    FactSheet* routine_;
    FactSheet* happiness_;
    QTabWidget* tabs_;
    PersonId traced_;
    Errand tracer_{this};
};

} // namespace workaday
