// The rule and the facts that give one row, found by searching the tables of its tick again.
#pragma once

#include "rules/machine.h"

namespace workaday::rules {

struct Premise {
    PredicateId table;
    /// NaN stands for a wildcard, in one that is absent.
    OwnRow row;
    bool isAbsent = false;
};

/// A count, a sum, a minimum, a maximum or a choice in the rule.
struct Reckoning {
    struct Candidate {
        /// What `best` would have picked.
        OwnRow picks;
        Cell value = 0;
    };

    const Goal* goal = nullptr;
    /// In how many ways its conditions held.
    std::size_t ways = 0;
    /// Of a choice, the few best in their order, so the first is the winner.
    std::vector<Candidate> candidates;
};

struct Derivation {
    const Rule* rule = nullptr;
    /// NaN for those that have no one value. Inside a choice, they are the winner's.
    IdVector<VariableId, Cell> values;
    std::vector<Premise> premises;
    std::vector<Reckoning> reckonings;
};

/// For a row of a predicate that has rules, after `evaluate`. Of several ways it gives the first rule's
/// least; in a recursion, one that does not go round in a circle. Nothing if the row does not hold, or if
/// finding out is too much work.
std::optional<Derivation> derive(Machine& machine, const Host& host, PredicateId predicate, Row row);

} // namespace workaday::rules
