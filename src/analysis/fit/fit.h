// Searches a scenario's parameters for the day that comes closest to a target.
#pragma once

#include "analysis/fit/freedom.h"
#include "analysis/run_pool.h"
#include "scenario/differences.h"

namespace workaday {

struct FitProgress {
    /// How many are done. It is 0 while the day before is being measured.
    int round = 0;
    int rounds = 0;
    /// From 0 to 1.
    double share = 0;
    std::optional<double> secondsLeft;
    /// Where the search stands, in the target's shape. It has no columns at first.
    DayTable day;
    /// Of that day, on the search's own seeds.
    double error = 0;
};

enum class FitOrder { GoOn, FinishNow };

/// Called on the fit's own thread, some ten times a second. It throws to give the fit up.
using FitWatcher = std::function<FitOrder(const FitProgress& progress)>;

struct FitOutcome {
    Scenario fitted;
    /// From the scenario that was given to the fitted one. A new group's values are listed, with no `first`.
    std::vector<Difference> changes;
    /// The fifth day, as the mean over `testSeeds`, which the search never saw.
    DayTable before;
    DayTable after;
    /// In percentage points.
    double errorBefore = 0;
    double errorAfter = 0;
    std::vector<std::int64_t> testSeeds;
    std::size_t runs = 0;
};

/// It follows the scenario's fit.free and fit.rounds. The same inputs give the same outcome, on any number of
/// threads. If it finds nothing better, nothing changes but what lay out of bounds. Throws InputError.
FitOutcome fitDay(const Scenario& scenario, const DayTable& target, const Resources& resources,
                  const FitWatcher& watcher = {});

/// Makes the outcome's changes, and no others, in a scenario that may have been edited since. Throws
/// InputError.
void applyFit(Scenario& scenario, const FitOutcome& outcome);

/// What a fit would report as the day before, without the search.
DayTable measureDay(const Scenario& scenario, const DayTable& target, const Resources& resources,
                    const Progress& progress);

} // namespace workaday
