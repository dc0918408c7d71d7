// Finds rings of vehicles that each wait for room on the next one's lane.
#pragma once

#include "traffic/road_state.h"

namespace workaday {

/// Where a driver of such a ring can take another turn, they do. Returns, for each ring in which none has
/// been able to for minutes, a lane whose first vehicle must be taken away.
std::vector<LaneId> loosenGridlock(RoadState& state);

} // namespace workaday
