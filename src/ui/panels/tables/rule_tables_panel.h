// The tables of the rules and of the city at the playhead: a list or a graph of them, and the rows of one.
#pragma once

#include "analysis/rules/rule_outline.h"
#include "analysis/rules/rule_reader.h"
#include "ui/panels/panel.h"

#include <QDeadlineTimer>

class QLabel;
class QMenu;
class QTabBar;

namespace workaday {

class PredicateList;
class RowsPane;
class RuleGraph;

/// The record holds no tables, so a worker runs the city again. It lets go of all that while it is hidden.
class RuleTablesPanel : public Panel {
    Q_OBJECT
public:
    explicit RuleTablesPanel(Document& document);

    /// Null until the first has arrived.
    const std::shared_ptr<const RuleView>& view() const { return view_; }
    void pick(rules::PredicateId predicate);
    /// Adds its actions, for the menu bar.
    void fillMenu(QMenu& menu);

signals:
    /// One of those actions has been used, so it should be brought to the front.
    void wantsAttention();

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeGraphPage();
    void stopReading();
    void forget();
    void adopt(std::shared_ptr<const RuleView> view);
    rules::PredicateId pickedIn(const rules::Program& program) const;
    void showStatus();

    QTabBar* tabs_;
    QLabel* status_;
    QLabel* trouble_;
    PredicateList* list_;
    RuleGraph* graph_;
    RowsPane* rows_;

    std::shared_ptr<RuleReader> reader_;
    std::shared_ptr<const RuleView> view_;
    std::shared_ptr<const RuleOutline> outline_;
    rules::PredicateId picked_;
    /// It outlasts the program.
    std::string pickedName_;
    /// What the latest errand was for.
    std::pair<Time, std::shared_ptr<const World>> asked_;
    /// In play the next waits until then, to leave the cores to the run itself.
    QDeadlineTimer rest_;
    QTimer whileBusy_;
    Errand errand_{this};
};

} // namespace workaday
