// What a person is doing, as it stands from one of their events to the next.
#pragma once

#include "base/time.h"
#include "city/walk_graph.h"

namespace workaday {

enum class Leg : std::uint8_t {
    Idle,
    Doing,
    Walking, ///< In the street.
    // On the rest they wait for the city, and do not think.
    Crossing, ///< A floor of a tower.
    Climbing, ///< On stairs or an escalator, up or down.
    Calling,  ///< Waiting for a lift.
    Riding,
    Queueing,
    Absent,  ///< They have moved out, and no newcomer has their number yet.
    Waiting, ///< At a kerb, to cross.
    Driving,
};

/// A walk as planned when it began. Its path is the shortest one, so it need not be kept.
struct Walk {
    Spot from;
    /// 32 bits hold the slowest walk that the limits allow.
    std::chrono::duration<std::int32_t, std::milli> duration{};
    bool operator==(const Walk&) const = default;
};

/// Something that a person remembers having done. One with no place is an empty slot.
struct Visit {
    Time ended;
    PlaceId place;
    ActivityId activity;
    bool operator==(const Visit&) const = default;
};

struct Situation {
    /// When the leg began.
    Time since;
    /// The time of the needs' stored levels: the last event of this person, or the last input.
    Time stamped;
    /// Meaningful only while walking. Crossing and climbing have its duration, and waiting its spot.
    Walk walk;
    /// Where they are, or are heading.
    PlaceId place;
    /// What they are doing, or are heading to do. None while idle.
    ActivityId activity;
    Leg leg = Leg::Idle;
    bool operator==(const Situation&) const = default;

    bool isWalking() const { return leg == Leg::Walking; }
    bool isInTransit() const { return leg >= Leg::Crossing && leg <= Leg::Riding; }
    bool isOnTheWay() const { return leg >= Leg::Walking && leg != Leg::Queueing && leg != Leg::Absent; }
    bool isAtPlace() const { return !isOnTheWay() && leg != Leg::Absent; }
    bool isHeld() const { return leg > Leg::Walking; }
    /// None unless they are at it.
    ActivityId doing() const { return leg == Leg::Doing ? activity : ActivityId(); }
    Time arrival() const { return since + walk.duration; }
    double shareWalkedAt(Time time) const { return countOf(time - since, walk.duration); }
};

} // namespace workaday
