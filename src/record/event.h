// The two things that change a run's state: events, which people cause, and inputs, which the user does.
#pragma once

#include "mind/situation.h"

#include <memory>

namespace workaday {

class World;

enum class EventKind : std::uint8_t { Departed, Arrived, Started, Finished, Idle };

struct Event {
    Time time;
    PersonId person;
    /// Where it happened; for a departure, the destination.
    PlaceId place;
    /// None when someone falls idle.
    ActivityId activity;
    EventKind kind = EventKind::Idle;
    /// Only a departure has one.
    Walk walk;
    bool operator==(const Event&) const = default;
};

/// An arrival or a finish is followed at the same instant by the event that says what comes next.
inline Situation situationAfter(const Event& event) {
    const Leg leg = event.kind == EventKind::Departed  ? Leg::Walking
                    : event.kind == EventKind::Started ? Leg::Doing
                                                       : Leg::Idle;
    return {event.time, event.time, event.walk, event.place, leg == Leg::Idle ? ActivityId() : event.activity,
            leg};
}

/// A live change of parameters. It comes before the events of the same instant.
struct Input {
    Time time;
    std::shared_ptr<const World> world;
};

/// Extends the hash of a run's events by one more.
std::uint64_t chainEvent(std::uint64_t hash, const Event& event);

} // namespace workaday
