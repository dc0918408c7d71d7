// Runs a scenario for the figures of its last day.
#pragma once

#include "analysis/day_figures.h"
#include "mind/world.h"
#include "rules/fault.h"

#include <functional>

namespace workaday {

struct RunOutcome {
    std::uint64_t hash = 0;
    DayFigures lastDay;
    /// Of that day.
    std::vector<Bin> bins;
    /// At the end. Empty for a city that has none.
    std::optional<Commons> commons;
    /// Why its rules have stopped, if they have.
    std::optional<rules::Fault> fault;
};

/// Hears the events of each of the engine's windows, and the time at which that ends. It may throw.
using RunListener = std::function<void(std::span<const Event> events, Time until)>;
/// Hears of each input, after the events before it.
using InputListener = std::function<void(const Input& input)>;

/// Runs to the midnight that ends day `days`, keeping no record. The listener hears one window at a time, but
/// on any of the threads.
RunOutcome runHeadless(std::shared_ptr<const World> world, int days, const RunListener& listener = {},
                       const InputListener& inputListener = {});

class Run;

/// The same for a run that keeps a record, from wherever it is. Its record must reach back to that day's
/// start.
RunOutcome runRecorded(Run& run, int days, const RunListener& listener = {},
                       const InputListener& inputListener = {});

} // namespace workaday
