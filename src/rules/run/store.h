// Carries a table, an event or a timer from one tick to the next, by what its actions hold.
#pragma once

#include "rules/limits.h"
#include "rules/program.h"
#include "rules/run/executor.h"

#include <set>

namespace workaday::rules {

class Store {
public:
    /// It refers to the program. `saved` may be null; the table must hold its rows already.
    Store(const Program& program, PredicateId id, const Relation& table, const SavedTable* saved);

    /// For the next tick.
    void add(Row row, Note note) { coming_.add(row, note); }
    /// At the start of a tick.
    void apply(Relation& table, Tick tick);
    /// At its end. Throws RuleError for a key with two values, and at the limit.
    void plan(const Tables& tables, Tick tick, bool isFirst, const Limits& limits);
    void save(SavedTable& saved) const;
    void dropPlans();

private:
    void planTable(const Tables& tables, Tick tick);
    void planTimers(const Tables& tables, Tick tick);
    bool isSet(const Tables& tables, Row row) const;

    const Program& program_;
    PredicateId id_;
    const Predicate& predicate_;
    Relation going_;
    NotedRows coming_;
    /// Scratch space: the rows that are added or set.
    Relation wanted_;
    /// The timers that run, by when they run out.
    std::set<std::pair<double, OwnRow>> due_;
};

} // namespace workaday::rules
