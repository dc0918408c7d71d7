// A person as they are drawn.
#pragma once

#include "city/city.h"

namespace workaday {

struct Figure {
    PersonId person;
    Vec2 position;
    /// Of unit length.
    Vec2 heading;
    bool isWalking = false;
    /// How far they may be moved aside without leaving the pavement or their place, in metres.
    double room = 0;
    /// What they are doing, or are heading to do.
    ActivityId activity;
};

/// At a place's door, or in its grounds. It is the same spot on every visit.
Figure standingAt(PlaceId id, PersonId person, ActivityId activity, const City& city);

} // namespace workaday
