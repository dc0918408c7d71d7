// Lays junctions, lanes, turns and driveways along the roads of a map.
#pragma once

#include "city/city.h"
#include "city/road_plan.h"

namespace workaday {

/// Wherever two vehicles could touch is within a junction, whose turns keep them apart. It has only lanes
/// that can be driven to and from; and none if no road leads round. Throws InputError if there are too many.
Roads layMapLanes(const RoadPlan& plan, const TrafficSettings& settings);

/// For every place, on the nearest of the lanes that all lead to each other. There must be some.
void layMapDriveways(City& city, const RoadPlan& plan);

} // namespace workaday
