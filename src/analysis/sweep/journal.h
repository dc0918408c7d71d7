// The file in which a sweep keeps each result as it finishes: a line of JSON each, after one for the
// experiment.
#pragma once

#include "analysis/sweep/experiment.h"
#include "analysis/sweep/results.h"

namespace workaday {

inline constexpr std::string_view kJournalName = "results.jsonl";

struct Journal {
    Experiment experiment;
    Share share;
    Results results;
};

/// Nothing if there is no such file, or a sweep was killed before it had written the first line. Later lines
/// that are cut short or damaged are passed over. Throws InputError for any other file.
std::optional<Journal> readJournal(const std::string& path);

/// Makes the lines, each with its end.
class JournalLines {
public:
    static std::string opening(const Experiment& experiment, Share share);
    /// With a line of the figures' names before it, unless the last result had the same.
    std::string of(const RunResult& result);

private:
    const FigureNames* names_ = nullptr;
};

} // namespace workaday
