// The trips that someone makes on an ordinary day, worked out without running it.
#pragma once

#include "mind/world.h"

namespace workaday {

/// There and back.
struct UsualTrip {
    PlaceId from;
    PlaceId to;
    double timesADay = 0;
    bool isByCar = false;
};

/// To their job, and to the likely place for each need that neither their home nor their job serves. It
/// replaces what `trips` held.
void findUsualTrips(const World& world, PersonId person, std::vector<UsualTrip>& trips);

} // namespace workaday
