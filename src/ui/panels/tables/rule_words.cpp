#include "ui/panels/tables/rule_words.h"

#include "ui/document/wording.h"
#include "ui/panels/labels.h"

#include <QLocale>

namespace workaday {

QString RuleWords::tick(Time time) {
    return tr("%1:%2").arg(Wording::dayAndClock(time),
                           QString::number(timeOfDay(time) / kSecond % 60).rightJustified(2, '0'));
}

QString RuleWords::cost(double seconds) {
    const bool isLong = seconds >= 1e-3;
    const double figure = seconds * (isLong ? 1e3 : 1e6);
    const int decimals = figure < 0.005 || figure >= 10 ? 0 : figure >= 1 ? 1 : 2;
    return (isLong ? tr("%1 ms") : tr("%1 µs")).arg(QLocale().toString(figure, 'f', decimals));
}

QString RuleWords::fault(const rules::Fault& fault) {
    const QString problem = QString::fromStdString(fault.problem);
    const QString hint = QString::fromStdString(fault.hint);
    return (fault.where.source == rules::Source::Rules
                ? tr("The rules have stopped at line %1, column %2: %3; %4")
                : tr("Line %1, column %2: %3; %4"))
        .arg(QString::number(fault.where.line), QString::number(fault.where.column), problem, hint);
}

QString RuleWords::about(rules::PredicateId predicate, const rules::Program& program) {
    if (predicate.index() < program.vocabulary.tables.size())
        return localised(program.vocabulary.tables[predicate.index()].help);
    const rules::Predicate& table = program.predicates[predicate];
    const auto kind = [&] {
        switch (table.role) {
        case rules::Role::Table: return tr("A table, which keeps its rows. Line %1.");
        case rules::Role::Event: return tr("An event, whose rows last one tick. Line %1.");
        case rules::Role::Timer: return tr("A timer: the rows that are running. Line %1.");
        case rules::Role::Queue: return tr("A queue: the rows whose turn it is. Line %1.");
        case rules::Role::Action: return tr("What the rule on line %1 does at this tick.");
        case rules::Role::Began: return tr("The rows that are new at this tick. Line %1.");
        case rules::Role::Ended: return tr("The rows that have gone at this tick. Line %1.");
        default: return tr("Derived by its rules at each tick. Line %1.");
        }
    };
    return kind().arg(table.where.line);
}

std::optional<double> costOf(std::span<const rules::PredicateId> predicates, const RuleView& view) {
    const RuleView::Costs& costs = view.costs();
    if (costs.ticks == 0)
        return std::nullopt;
    double seconds = 0;
    for (const rules::PredicateId id : predicates)
        seconds += id.index() < costs.ofPredicates.size() ? costs.ofPredicates[id].seconds : 0;
    return seconds / static_cast<double>(costs.ticks);
}

} // namespace workaday
