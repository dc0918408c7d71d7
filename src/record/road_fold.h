// How the events of a city with roads change its commons: where cars stand, and the totals.
#pragma once

#include "mind/commons.h"
#include "record/event.h"

namespace workaday {

/// It ignores events that have nothing to do with cars.
void foldOnRoads(Commons& commons, const Event& event, const World& world);

} // namespace workaday
