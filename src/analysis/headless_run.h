// Runs a scenario for its figures alone, keeping no record.
#pragma once

#include "analysis/day_figures.h"
#include "mind/world.h"

#include <functional>

namespace workaday {

struct RunOutcome {
    std::uint64_t hash = 0;
    DayFigures lastDay;
};

/// Hears the events of each of the engine's windows, and the time at which that ends. It may throw.
using RunListener = std::function<void(std::span<const Event> events, Time until)>;

/// Runs to the midnight that ends day `days`.
RunOutcome runHeadless(std::shared_ptr<const World> world, int days, const RunListener& listener = {});

} // namespace workaday
