// What the parts of the steward share while they settle one window: the clock, the timers and the events.
#pragma once

#include "record/details.h"
#include "record/people.h"

#include <set>

namespace workaday {

class Streets;

/// When to look again at a lift's car, a held person or, naming neither, the traffic. One that has been
/// overtaken does nothing, so all that matter can be worked out afresh from the state.
struct Timer {
    Time time;
    /// Zero for a car, so that cars come first.
    std::uint64_t tieBreak = 0;
    PersonId person;
    BankId bank;
    std::uint8_t car = 0;

    auto operator<=>(const Timer&) const = default;
};

struct Settlement {
    People& people;
    std::set<Timer>& timers;
    std::vector<Event>& events;
    /// Those who think for themselves again from the next window on.
    std::vector<PersonId>& released;
    Time now;
    /// Null in a city without roads.
    Streets* streets = nullptr;

    const World& world() const { return people.world(); }
    const Scenario& scenario() const { return people.world().scenario(); }
    const Commons& commons() const { return *people.commons(); }
    /// Unless they are held, their own state may be that of later in the window.
    Person held(PersonId person) const { return people.at(person, now); }

    /// Only a held person's event may begin a leg or change their memory.
    void happen(EventKind kind, PersonId person, PlaceId place, ActivityId activity = {},
                std::uint64_t detail = 0, Walk walk = {}) const {
        happen({now, person, place, activity, kind, walk, detail});
    }
    void happen(const Event& event) const { people.apply(events.emplace_back(event)); }
    /// For any cause but finding nowhere, so it may be anyone.
    void upset(PersonId person, PlaceId place, ActivityId activity, Upset upset) const;

    /// Not before now. With kNever it does nothing.
    void lookAgainAt(Time time, PersonId person) const;
};

} // namespace workaday
