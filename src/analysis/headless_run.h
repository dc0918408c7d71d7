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

/// Runs to the midnight that ends day `days`. `onHour` hears of each simulated hour as it ends.
RunOutcome runHeadless(std::shared_ptr<const World> world, int days,
                       const std::function<void(Time)>& onHour = {});

} // namespace workaday
