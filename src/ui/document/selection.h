// The one selection: whoever or whatever is picked anywhere is picked everywhere.
#pragma once

#include "base/id.h"

namespace workaday {

/// A person, a place, or nothing.
struct Selection {
    PersonId person;
    PlaceId place;
    /// Whether the camera walks with the person.
    bool isFollowing = false;
    bool operator==(const Selection&) const = default;

    static Selection following(PersonId person) { return {.person = person, .isFollowing = true}; }
};

} // namespace workaday
