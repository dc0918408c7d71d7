// Grows an island from a seed: first as a plan, in stages, and from that as a city.
#pragma once

#include "city/city.h"
#include "citygen/island/island_plan.h"

#include <functional>

namespace workaday {

enum class IslandStage { Land, Roads, RingRoad, Sections, Landmarks, Streets, Buildings };

/// Sees the plan at the end of each stage.
using IslandWatcher = std::function<void(IslandStage stage, const IslandPlan& plan)>;

/// Depends on the seed, the city's settings and the kinds of place, and on nothing about people.
IslandPlan planIsland(const Scenario& scenario, const IslandWatcher& watcher = {});

City buildIsland(const IslandPlan& plan, const Scenario& scenario);

} // namespace workaday
