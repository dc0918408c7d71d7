// Every predicate, with how many rows it has and what it costs.
#pragma once

#include "analysis/rules/rule_outline.h"
#include "analysis/rules/rule_view.h"

#include <QTreeWidget>

namespace workaday {

/// The rules' own come first, and then the city's. What the compiler has brought in for one is folded under
/// it.
class PredicateList : public QTreeWidget {
    Q_OBJECT
public:
    PredicateList();

    /// The outline is of the view's program. Nulls show nothing.
    void present(const std::shared_ptr<const RuleView>& view, std::shared_ptr<const RuleOutline> outline);
    /// Without sending `picked`.
    void mark(rules::PredicateId predicate);

signals:
    void picked(workaday::rules::PredicateId predicate);

private:
    void list(const rules::Program& program);
    void addLine(QTreeWidgetItem& parent, rules::PredicateId predicate, const rules::Program& program);

    std::shared_ptr<const RuleOutline> outline_;
    IdVector<rules::PredicateId, QTreeWidgetItem*> lines_;
    bool isMarking_ = false;
};

} // namespace workaday
