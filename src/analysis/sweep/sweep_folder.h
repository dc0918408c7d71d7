// The folder of a sweep, or of one share of it.
#pragma once

#include "analysis/sweep/journal.h"
#include "base/appended_file.h"
#include "base/staged_file.h"

namespace workaday {

inline constexpr std::string_view kExperimentName = "experiment.toml";

class SweepFolder {
public:
    /// Makes the folder, or takes up its results. Throws InputError, changing nothing, if it holds another
    /// experiment or share, or if a sweep is running in it. The experiment must outlive it.
    SweepFolder(const std::string& path, const Experiment& experiment, Share share = {});

    const Results& results() const { return results_; }
    std::string pathOf(std::string_view fileName) const { return folder_.pathOf(fileName); }

    /// The result is in the journal when this returns. These throw std::runtime_error if they cannot write.
    void add(RunResult result);
    /// Those of the same experiment, such as another folder's.
    void addAll(const Results& others);
    /// Writes the tables and puts the journal in order, so that no file depends on how the runs came in.
    /// Nothing can be added afterwards.
    void finish();

private:
    /// Nothing if there is none.
    std::optional<Journal> readOwnJournal() const;
    void refuseOtherFiles() const;
    void copyMap() const;

    std::string name_;
    const Experiment& experiment_;
    Share share_;
    StagedFolder folder_;
    std::optional<AppendedFile> journal_;
    JournalLines lines_;
    Results results_;
};

/// What a folder holds. Throws InputError if it is not a sweep's.
Journal readSweepFolder(const std::string& path);

/// "it differs in seed, people.count", or nothing if they are the same.
std::string describeDifference(const Experiment& one, const Experiment& other);

} // namespace workaday
