// A person as they are drawn.
#pragma once

#include "base/time.h"
#include "city/city.h"

namespace workaday {

/// Only the first two are drawn, and the selected person indoors, as if at a window in the tower's front.
enum class Presence : std::uint8_t { InStreet, InLine, Indoors, InVehicle, Away };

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
    Presence presence = Presence::InStreet;
    /// Of their floor, in metres.
    float height = 0;
    /// The place before which they mill about, if any, and whether they are between two of their spots.
    PlaceId millsAt = {};
    bool isStrolling = false;
};

/// Whether its visitors mill about in front of it.
bool isMilledAt(const Place& place, const City& city);

/// At a place's door, or in its grounds. It is the same spot on every visit, except that where people mill
/// about it follows from the time.
Figure standingAt(PlaceId id, PersonId person, ActivityId activity, const City& city, Time time);

} // namespace workaday
