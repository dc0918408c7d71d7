// Opens a run file. It checks all of it, but leaves events and checkpoints on disk until they are wanted.
#pragma once

#include "base/progress.h"
#include "record/plan.h"
#include "record/record.h"

namespace workaday {

inline constexpr std::string_view kRunSuffix = ".workaday";

struct OpenedRun {
    Record record;
    /// Empty if the file is whole. Otherwise a sentence on why it is not, and how far it has been opened.
    std::string shortfall;
    Sequel sequel;

    /// As it was in the window that saved it.
    Scenario scenario() const;
};

/// Sees a run's scenario before its city and people are read, and throws to refuse it.
using Admission = std::function<void(const Scenario&)>;

/// Never changes the file. Throws InputError if none of it can be used.
OpenedRun openRun(const std::string& utf8Path, const Progress& progress = {}, const Admission& admit = {});

/// Whether the path should be opened as a run rather than as a scenario, by its ending or its content.
bool isRunFile(const std::string& utf8Path);

/// Reads an option's "DAY HH:MM". Throws InputError that gives the valid range, if it lies outside it.
Time readTimeIn(std::string_view option, std::string_view text, Time first, Time last);

} // namespace workaday
