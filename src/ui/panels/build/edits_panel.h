// The Edits dock: the scenario's edits in words, with their state, to see, reschedule, rewrite and delete.
#pragma once

#include "ui/panels/build/intent.h"
#include "ui/panels/panel.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace workaday {

class Builder;
class PeriodBox;

class EditsPanel : public Panel {
    Q_OBJECT
public:
    EditsPanel(Document& document, Builder& builder);

    /// Does nothing if all of them fit.
    void showFirstMisfit();
    QAction* deleteAction() const { return delete_; }

protected:
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh() override;
    void fill(const Worksite& site);
    std::optional<CityEdit> selected() const;
    void showSelected();
    void sightSelected();
    /// Empty, with the reason on show, if the line cannot be read.
    std::optional<CityEdit> readLine();
    void rewrite();
    void submit(const Intent& intent);

    Builder& builder_;
    QLabel* empty_;
    QListWidget* list_;
    QWidget* details_;
    QLineEdit* line_;
    PeriodBox* period_;
    QLabel* objection_;
    QPushButton* apply_;
    QAction* delete_;
    /// What the list was filled from. Not the world, since each turn of a knob brings a new one.
    std::vector<CityEdit> edits_;
    std::weak_ptr<const City> city_;
    int datesPassed_ = 0;
};

} // namespace workaday
