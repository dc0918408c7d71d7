// Runs an experiment into a folder, going on from whatever is already there.
#pragma once

#include "analysis/run_pool.h"
#include "analysis/sweep/experiment.h"
#include "analysis/sweep/results.h"

namespace workaday {

struct SweepProgress {
    /// The runs of the share. Those that were done before it began count too.
    std::size_t done = 0;
    std::size_t total = 0;
    std::size_t doneBefore = 0;
    /// From 0 to 1, with the parts of the runs that are under way.
    double share = 0;
    std::optional<double> secondsLeft;
};

/// Called on the sweep's own thread: first with what the folder held, then some ten times a second, and last
/// with every run done. It throws to stop the sweep, and all that had finished is kept.
using SweepWatcher = std::function<void(const Results& results, const SweepProgress& progress)>;

/// Runs that failed before are tried again. It throws as SweepFolder does.
Results runSweep(const Experiment& experiment, const std::string& folder, Share share,
                 const Resources& resources, const SweepWatcher& watcher = {});

} // namespace workaday
