// How each driver on a lane chooses a speed for the coming step.
#pragma once

#include "traffic/road_state.h"

namespace workaday {

/// Sets their states and next speeds, and lets in those whose turn it is. It moves nobody, so every lane
/// sees the others as they stood.
void chooseSpeeds(LaneId id, RoadState& state, Time now);

/// After every lane has chosen, so that two who have waited equally long agree on that.
void countStep(Vehicle& vehicle);

} // namespace workaday
