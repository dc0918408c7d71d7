// The one selection: whoever or whatever is picked anywhere is picked everywhere.
#pragma once

#include "base/geometry.h"
#include "traffic/vehicle.h"

#include <optional>

namespace workaday {

/// A person, a place, a vehicle of the through traffic, a street, or nothing. A person's car is picked as its
/// owner.
struct Selection {
    PersonId person;
    PlaceId place;
    /// Whether the camera goes with the person or the vehicle.
    bool isFollowing = false;
    VehicleId passer;
    /// A point of it, since its stretches change with the city; see stretchAt.
    std::optional<Vec2> street;
    bool operator==(const Selection&) const = default;

    static Selection following(PersonId person) { return {.person = person, .isFollowing = true}; }
};

} // namespace workaday
