// Writes the scripts that run a sweep on a Slurm cluster. No text of the user's goes into them.
#include "analysis/pooled_run.h"
#include "analysis/sweep/shares.h"
#include "analysis/sweep/sweep_folder.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/utf8_path.h"

namespace workaday {
namespace {

constexpr std::string_view kArrayJob = R"(#!/bin/sh
# One share of the sweep. Sent again, it goes on where it stopped.
#SBATCH --job-name=workaday-share
#SBATCH --array=1-{shares}
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu={memory}M
#SBATCH --output=logs/share-%a.txt
threads=${{SLURM_CPUS_PER_TASK:-1}}
exec "${{WORKADAY_CLI:-workaday-cli}}" sweep {experiment} --threads "$threads" \
    --shard "$SLURM_ARRAY_TASK_ID/{shares}" --out "shares-of-{shares}/$SLURM_ARRAY_TASK_ID"
)";

constexpr std::string_view kMergeJob = R"(#!/bin/sh
# Joins the shares into this folder, or says in its log which are missing.
#SBATCH --job-name=workaday-merge
#SBATCH --mem={memory}M
#SBATCH --output=logs/merge.txt
exec "${{WORKADAY_CLI:-workaday-cli}}" merge shares-of-{shares}/* --out .
)";

constexpr std::string_view kSubmission = R"sh(#!/bin/sh
# Sends both jobs. Arguments, such as --partition=short --time=2:00:00, go to sbatch.
# WORKADAY_CLI names the program if it is not on the PATH.
set -eu
cd "$(dirname "$0")"
mkdir -p logs
array=$(sbatch --parsable "$@" array.sbatch)
sbatch --dependency="afterany:${array%%;*}" "$@" merge.sbatch
)sh";

constexpr std::uint64_t kSpareMiB = 256;

/// With room to spare, for the largest of some runs from all over the experiment.
std::uint64_t mebibytesOfRun(const Experiment& experiment) {
    constexpr std::size_t kMostTried = 1000;
    const std::size_t count = experiment.combinationCount();
    std::uint64_t most = 0;
    for (std::size_t back = 0; back < count; back += 1 + count / kMostTried) {
        try {
            most = std::max(most, bytesOfRun(experiment.scenarioOf(experiment.runOf(count - 1 - back, 0))));
        } catch (const InputError&) {
            continue; // it fails before it takes any
        }
    }
    return (2 * most >> 20) + kSpareMiB;
}

std::uint64_t mebibytesOfResults(std::size_t runs) {
    constexpr std::size_t kBytesPerRun = 24'000;
    return runs * kBytesPerRun >> 20;
}

} // namespace

void writeSlurmJobs(const Experiment& experiment, std::size_t shares, const std::string& folder) {
    if (shares < 1 || shares > std::min(kMostSlurmShares, experiment.runCount()))
        throw InputError(say("{} shares are too many for {} runs; use from 1 to {}", shares,
                             experiment.runCount(), std::min(kMostSlurmShares, experiment.runCount())));
    const SweepFolder files(folder, experiment);
    const auto write = [&](std::string_view name, std::string_view text) {
        StagedFile file(files.pathOf(name));
        file.write(text);
        file.commit();
    };
    const std::uint64_t results = mebibytesOfResults(experiment.runCount());
    write("array.sbatch",
          fmt::format(kArrayJob, fmt::arg("shares", shares), fmt::arg("experiment", kExperimentName),
                      fmt::arg("memory", mebibytesOfRun(experiment) + results)));
    write("merge.sbatch",
          fmt::format(kMergeJob, fmt::arg("shares", shares), fmt::arg("memory", kSpareMiB + results)));
    write("submit.sh", kSubmission);
    std::error_code ignored; // "sh submit.sh" works without
    std::filesystem::permissions(pathOf(files.pathOf("submit.sh")), std::filesystem::perms::owner_exec,
                                 std::filesystem::perm_options::add, ignored);
}

} // namespace workaday
