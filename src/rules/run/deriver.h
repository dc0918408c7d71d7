// Brings one stratum up to date, working out again only what a change can have touched.
#pragma once

#include "rules/limits.h"
#include "rules/program.h"
#include "rules/run/executor.h"
#include "rules/run/value_set.h"

namespace workaday::rules {

class Deriver {
public:
    /// It refers to the program and the stratum, whose members must be filled by rules.
    Deriver(const Program& program, const Stratum& stratum, const Limits& limits);

    /// Reads the logs of the tables, and says whether there is anything to do.
    bool notice(const Tables& tables, bool isFirst);
    /// Throws RuleError for a key with two values, and at a limit. Returns how many combinations it tried.
    std::size_t refresh(Tables& tables, const Context& context);
    /// About how many the next refresh will try.
    std::size_t expectedWork() const;

private:
    void notice(const Watch& watch, const Rows& changes);
    void refreshRecursion(Tables& tables, const Context& context);
    void growUntilSettled(Tables& tables, const Context& context);
    /// Adds to `found`, on several threads if that is worth it.
    void run(const Rule& rule, const Plan& plan, const Context& context, std::span<const Cell> inputs,
             PredicateId owner, Relation& found);
    void checkSize(std::size_t rows, PredicateId owner) const;
    void checkKey(PredicateId id, const Context& context) const;

    const Program& program_;
    const Stratum& stratum_;
    Limits limits_;
    bool isWhollyStale_ = false;
    /// For each column, the values whose rows may have changed.
    std::vector<ValueSet> stale_;
    Relation found_;
    std::size_t work_ = 0;
    std::size_t lastWork_ = 0;
    bool isSplit_ = false;
};

/// For a table that has passed the limit.
[[noreturn]] void refuseGrowth(const Predicate& predicate, Position where, const Limits& limits);

} // namespace workaday::rules
