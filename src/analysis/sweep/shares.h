// Splits a sweep among a cluster's machines, and joins their shares again.
#pragma once

#include "analysis/sweep/journal.h"

namespace workaday {

inline constexpr std::size_t kMostSlurmShares = 1000;

/// Writes the whole sweep's files. Throws InputError, writing nothing, that names every share that is
/// missing, unfinished, doubled or from another experiment.
Journal mergeShares(const std::vector<std::string>& folders, const std::string& outFolder);

/// Writes the experiment, a job array of that many shares, its merge job, and submit.sh. The scripts name
/// only files in the folder, so it can be copied to the cluster. It throws as SweepFolder does.
void writeSlurmJobs(const Experiment& experiment, std::size_t shares, const std::string& folder);

} // namespace workaday
