// The two things that change a run's state: events, which people cause, and inputs, which the user does.
#pragma once

#include "mind/situation.h"

#include <memory>

namespace workaday {

class World;

/// Run files hold these numbers. Only a city with commons has those after Idle; details.h says what they
/// carry.
enum class EventKind : std::uint8_t {
    Departed,
    Arrived,
    Started,
    Finished,
    Idle,
    // These too begin a leg.
    WalkedOut,
    Crossed,
    Climbed,
    Called,
    Boarded,
    Queued,
    Refused,
    Served,
    MovedOut,
    MovedIn,
    // These leave the person's leg as it is.
    Stepped,
    Reserved,
    Paid,
    Upset,
    Answered,
    Mended,
    // These have no person.
    CarLeft,
    CarStopped,
    RepairAsked,
    Vacated,
    Let,
    DayEnded,
    // Only a city with roads has the next. These begin a leg.
    Waited,
    Drove,
    // These leave the person's leg as it is.
    Diverted,
    Parked,
    // These have no person.
    CameIn,
    WentOut,
    Towed,
    Collided,
    // Only a city with rules has the rest; rule_details.h says what they carry. These leave the person's leg
    // as it is.
    Ordered,
    Nudged,
    Said,
    // These have no person.
    Tallied,
    Halted,
};

inline constexpr std::size_t kEventKinds = static_cast<std::size_t>(EventKind::Halted) + 1;

constexpr bool beginsLeg(EventKind kind) {
    return kind <= EventKind::MovedIn || kind == EventKind::Waited || kind == EventKind::Drove;
}

constexpr bool hasPerson(EventKind kind) {
    return kind < EventKind::CarLeft || (kind >= EventKind::Waited && kind <= EventKind::Parked) ||
           (kind >= EventKind::Ordered && kind <= EventKind::Said);
}

/// Whether it goes on with a trip that a departure began.
constexpr bool isLegOfTrip(EventKind kind) {
    return (kind >= EventKind::WalkedOut && kind <= EventKind::Boarded) || kind == EventKind::Waited ||
           kind == EventKind::Drove;
}

/// For a kind that begins one.
constexpr Leg legAfter(EventKind kind) {
    using enum Leg;
    constexpr std::array kLegs{Walking, Idle,   Doing,    Idle, Idle, Walking, Crossing, Climbing,
                               Calling, Riding, Queueing, Idle, Idle, Absent,  Idle};
    return kind < EventKind::Waited    ? kLegs[static_cast<std::size_t>(kind)]
           : kind == EventKind::Waited ? Waiting
                                       : Driving;
}

struct Event {
    Time time;
    PersonId person;
    /// Where it happened; on a trip, the destination.
    PlaceId place;
    /// None when someone falls idle.
    ActivityId activity;
    EventKind kind = EventKind::Idle;
    /// A departure's is the whole trip as planned. If that leads through a tower or among cars, its first leg
    /// follows at once. Other legs of a trip, and a car's runs and stops, have their own duration.
    Walk walk;
    std::uint64_t detail = 0;
    bool operator==(const Event&) const = default;
};

/// An arrival or a finish is followed at the same instant by the event that says what comes next.
inline Situation situationAfter(const Event& event) {
    const Leg leg = legAfter(event.kind);
    return {event.time, event.time, event.walk, event.place, leg == Leg::Idle ? ActivityId() : event.activity,
            leg};
}

/// A live change of parameters or of the city. It comes before the events of the same instant.
struct Input {
    Time time;
    std::shared_ptr<const World> world;
};

/// Extends the hash of a run's events by one more.
std::uint64_t chainEvent(std::uint64_t hash, const Event& event);

} // namespace workaday
