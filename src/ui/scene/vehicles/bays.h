// Where cars stand at a place.
#pragma once

#include "city/city.h"

namespace workaday {

struct Bay {
    Vec2 centre;
    Vec2 heading;
    /// In metres.
    double ground = 0;
};

/// Only an island's generated houses have room for one beside them.
inline bool hasDrive(const Place& house, const City& city) {
    return city.isIsland && house.identity == 0;
}

/// Those that can be seen: on the roof of a car park, beside an island's house, or in a forecourt. None is on
/// a road or a pavement.
std::vector<Bay> baysOf(PlaceId id, const City& city);

} // namespace workaday
