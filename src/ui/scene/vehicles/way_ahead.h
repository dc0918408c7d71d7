// The rest of a drive or a walk, as points to draw a line through.
#pragma once

#include "mind/person.h"

namespace workaday {

/// From a vehicle's front. It is empty if no way leads there.
std::vector<Vec2> driveAhead(RoadPosition from, LanePoint goal, const RoadMap& map);

/// Of someone who is walking, or waiting at a kerb.
std::vector<Vec2> walkAhead(const Person& walker);

} // namespace workaday
