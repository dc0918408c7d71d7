// One figure of a sweep's results, as its table and its charts need it.
#pragma once

#include "analysis/sweep/estimate.h"
#include "analysis/sweep/experiment.h"
#include "analysis/sweep/results.h"

namespace workaday {

/// It owns all that it reads, so any thread can make it.
struct SweepDigest {
    SweepDigest(std::shared_ptr<const Experiment> whose, Results soFar, std::string name)
        : experiment(std::move(whose)), results(std::move(soFar)), figure(std::move(name)),
          column(results.column(figure)), estimates(estimatesOf(column, experiment->repeats())),
          differences(pairedDifferencesOf(column, experiment->repeats())) {}

    /// The run that stands for a combination: its first that has the figure, or else its first.
    std::size_t runFor(std::size_t combination) const;

    std::shared_ptr<const Experiment> experiment;
    Results results;
    std::string figure;
    /// For each run.
    std::vector<double> column;
    /// For each combination; the second is against the first combination, seed by seed.
    std::vector<Estimate> estimates;
    std::vector<Estimate> differences;
};

/// Where a parameter's value stands among the others: a number is itself, and anything else its index.
double positionOf(const Variation& variation, const Value& value);

} // namespace workaday
