// Takes people from door to door in a city with roads: on foot, or to their car, by road, and on foot again.
#pragma once

#include "sim/steward/settlement.h"

namespace workaday {

/// For a held person at a street door, whose trip has begun.
void setOut(const Settlement& at, PersonId id, Spot door);
/// At the end of a walk, to their car or to where they are heading.
void endWalk(const Settlement& at, PersonId id);

/// For a driver who has stopped where they meant to park: where they drive on to, if it is full.
std::optional<LanePoint> seekSpace(const Settlement& at, PersonId id);
/// For one whose car has left the road.
void leaveCar(const Settlement& at, PersonId id);

} // namespace workaday
