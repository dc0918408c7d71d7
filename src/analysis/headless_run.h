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
    // Only for a run with a warm-up.
    std::optional<DayFigures> meanDayAfterWarmUp;
    std::optional<Commons> commonsAtWarmUp;
};

/// Hears the events of each of the engine's windows, and the time at which that ends. It may throw.
using RunListener = std::function<void(std::span<const Event> events, Time until)>;
/// Hears of each input, after the events before it.
using InputListener = std::function<void(const Input& input)>;

class Engine;

/// To a time between two windows, making the edits that are scheduled on the way. There must be a listener.
void advance(Engine& engine, Time end, const RunListener& listener, const InputListener& inputListener = {});

/// Runs to the midnight that ends day `days`, keeping no record. The listener hears one window at a time, but
/// on any of the threads.
RunOutcome runHeadless(std::shared_ptr<const World> world, int days, const RunListener& listener = {},
                       const InputListener& inputListener = {});

/// The same, and measures the days after the first `warmUp`, which must be fewer. 0 is no warm-up.
RunOutcome runAfterWarmUp(std::shared_ptr<const World> world, int days, int warmUp,
                          const RunListener& listener = {}, const InputListener& inputListener = {});

/// Throws InputError, beginning with `subject`, unless a day is left after the warm-up.
void checkWarmUp(int warmUp, int days, std::string_view subject);

class Run;

/// The same for a run that keeps a record, from wherever it is. Its record must reach back to that day's
/// start.
RunOutcome runRecorded(Run& run, int days, const RunListener& listener = {},
                       const InputListener& inputListener = {});

} // namespace workaday
