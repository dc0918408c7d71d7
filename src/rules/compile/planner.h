// Chooses the order in which the goals of a body are tried, and turns them into steps.
#pragma once

#include "rules/program.h"

namespace workaday::rules {

struct Request {
    const std::vector<Goal>& body;
    /// The plan's inputs are values of these.
    std::vector<Expression> given;
    std::vector<Expression> wanted;
    /// If not, it may give one row for several ways that differ only in what is not wanted.
    bool countsWays = false;
    /// One of the body, which is to read only the last round's rows.
    const Goal* news = nullptr;
};

/// Throws RuleError for a variable that nothing binds.
Plan planFor(const Program& program, const Rule& rule, const Request& request);

/// Those that a plan looks rows up by.
void listIndexes(const Plan& plan, std::vector<std::pair<PredicateId, Mask>>& indexes);

} // namespace workaday::rules
