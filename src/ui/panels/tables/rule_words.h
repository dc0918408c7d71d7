// How the window speaks of predicates, ticks and what they cost.
#pragma once

#include "analysis/rules/rule_outline.h"
#include "analysis/rules/rule_view.h"

#include <QCoreApplication>

namespace workaday {

struct RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)
public:
    /// "Day 2, 12:10:05"
    static QString tick(Time time);
    /// "4.2 µs"
    static QString cost(double seconds);
    /// "Line 3, column 7: problem; hint."
    static QString fault(const rules::Fault& fault);
    /// "A timer, on line 12", or the city's own help for one of its tables.
    static QString about(rules::PredicateId predicate, const rules::Program& program);
};

/// What those predicates have taken together, in seconds a tick. None before any tick has been timed.
std::optional<double> costOf(std::span<const rules::PredicateId> predicates, const RuleView& view);

} // namespace workaday
