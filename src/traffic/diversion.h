// Carries vehicles over to the roads of a new revision of their city.
#pragma once

#include "routing/roads/road_map.h"
#include "traffic/vehicle.h"

#include <functional>

namespace workaday {

/// Whoever can drive on from where they are does. The rest wait to join the nearest lane that leads to their
/// goal, so that no two are put on one spot; or if there is none, wait where they are, to be taken away.
Fleet divert(const Fleet& fleet, const RoadNetwork& before, const RoadMap& after,
             const std::function<LanePoint(const Vehicle&)>& goalOf);

} // namespace workaday
