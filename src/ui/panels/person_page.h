// The inspector's page for a person: who they are, what they are doing and why, and their last three days.
#pragma once

#include "ui/document/errand.h"
#include "ui/panels/panel.h"

class QLabel;

namespace workaday {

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
    void trace();
    QWidget* makeTabs(const RunActions& actions);
    QWidget* makeAboutPage();

    QLabel* identity_;
    QLabel* home_;
    QLabel* workplace_;
    QLabel* character_;
    QLabel* now_;
    Plot* plot_;
    PersonId traced_;
    Errand tracer_{this};
};

} // namespace workaday
