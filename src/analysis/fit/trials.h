// The runs of a fit: many versions of one scenario, each with the luck that it is given.
#pragma once

#include "analysis/fit/day_sampler.h"
#include "analysis/fit/freedom.h"
#include "analysis/run_pool.h"

#include <span>

namespace workaday {

/// The day that a fit is judged on, which is the one that `run` sums up.
inline constexpr int kFitDay = 5;

class Trials {
public:
    struct Trial {
        /// Nothing if it cannot be run.
        std::optional<Scenario> scenario;
        /// Trials with the same luck have the same seed, and none has a test seed.
        std::size_t luck = 0;
    };

    Trials(Scenario scenario, const DayTable& target, const Resources& resources);

    const DaySampler& sampler() const { return sampler_; }
    std::size_t runCount() const { return runCount_; }

    /// The scenario's own seed and those after it: enough for some 12,000 people in all.
    const std::vector<std::int64_t>& testSeeds() const { return testSeeds_; }
    /// Its day of judgement as the mean over those, run just as it is.
    Cells test(const Scenario& scenario, const Progress& progress);

    /// Builds some cities once for all trials, if none of these would change them.
    void shareCitiesAmong(const std::vector<Freedom>& freedoms, const Progress& progress);
    /// For each the mean of its last three days, or no cells if it cannot be run.
    std::vector<Cells> search(std::size_t count, const std::function<Trial(std::size_t)>& trialAt,
                              const Progress& progress);

private:
    /// With the seed of that luck, and the head count that is searched with.
    Scenario forSearch(Scenario scenario, std::size_t luck) const;
    std::shared_ptr<const World> worldOf(const Scenario& scenario, std::size_t luck) const;

    Scenario scenario_;
    DaySampler sampler_;
    Resources resources_;
    std::vector<std::int64_t> testSeeds_;
    std::vector<std::shared_ptr<const World>> cities_;
    std::size_t runCount_ = 0;
};

/// Of those that have cells.
Cells meanOf(std::span<const Cells> all);

} // namespace workaday
