// The one selection: whoever or whatever is picked anywhere is picked everywhere.
#pragma once

#include "traffic/vehicle.h"

namespace workaday {

/// A person, a place, a vehicle of the through traffic, or nothing. A person's car is picked as its owner.
struct Selection {
    PersonId person;
    PlaceId place;
    /// Whether the camera goes with the person or the vehicle.
    bool isFollowing = false;
    VehicleId passer;
    bool operator==(const Selection&) const = default;

    static Selection following(PersonId person) { return {.person = person, .isFollowing = true}; }
};

} // namespace workaday
