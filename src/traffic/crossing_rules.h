// When someone on foot may step into the road.
#pragma once

#include "traffic/road_state.h"

namespace workaday {

/// Vehicles keep this far from the middle of a crossing that is in use, in metres.
inline constexpr float kCrossingReach = 1.5;

/// For someone who has waited that long, and would take that long to get over. If they may not, and they have
/// the right of way, vehicles stop for them in a step that follows at that time.
bool askToCross(CrossingId id, Duration waited, Duration toCross, RoadState& state, Time now);

/// For someone who steps out.
void occupy(CrossingId crossing, Time until, RoadState& state);

} // namespace workaday
