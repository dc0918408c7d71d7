// Runs a plan, passing batches of rows from step to step.
#pragma once

#include "rules/plan.h"
#include "rules/run/relation.h"

#include <functional>

namespace workaday::rules {

using Tables = IdVector<PredicateId, Relation>;

/// What a plan reads. It changes none of it, so many can run at once.
struct Context {
    const Tables& tables;
    const Host& host;
    std::int64_t seed = 0;
    std::size_t mostWork = 0;
    /// For a step that reads the news.
    const Relation* news = nullptr;
};

/// One of some equal parts of a plan's work: of its inputs, or with none, of its first join.
struct Share {
    std::size_t part = 0;
    std::size_t parts = 1;
};

struct TooMuchWork {};

/// Gives `take` each row that the plan finds, unless a cell of it is infinite or undefined. It runs for each
/// of the inputs, or once if it takes none. Returns how many combinations it tried, or throws TooMuchWork.
std::size_t execute(const Plan& plan, const Context& context, std::span<const Cell> inputs, Share share,
                    const std::function<void(Row)>& take);
/// The same for one row of inputs.
void execute(const Plan& plan, const Context& context, Row input, const std::function<void(Row)>& take);

} // namespace workaday::rules
