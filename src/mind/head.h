// A head: a way of deciding. It maps a view of a person to an intention, and changes nothing.
#pragma once

#include "base/dice.h"
#include "mind/person.h"

namespace workaday {

/// An activity and where to do it. With no activity, it means staying put: idle, or walking on.
struct Intention {
    ActivityId activity;
    Destination destination;

    bool isSameAs(const Intention& other) const {
        return activity == other.activity && destination.place == other.destination.place;
    }
};

/// Whether someone with that intention carries on as they are.
inline bool changesNothing(const Intention& intention, const Situation& situation) {
    if (!intention.activity)
        return situation.leg != Leg::Doing;
    return intention.activity == situation.activity && intention.destination.place == situation.place;
}

class Head {
public:
    virtual ~Head() = default;

    virtual Intention decide(const Person& person) const = 0;

    /// When someone who has just been given this head first thinks: now or later.
    virtual Time firstThought(const Person& person) const = 0;

    /// When someone who has just thought or arrived thinks again: later than now, or kNever.
    virtual Time nextThought(const Person& person) const = 0;

    /// When someone thinks who would have woken at `pending`, now that parameters have changed. A change that
    /// does not concern them must leave it as it was.
    virtual Time reviseThought(const Person& person, Time pending) const = 0;

    /// `thoughts` holds the next. While the last comes before `limit`, and is certain to change nothing
    /// whatever anyone else does, a head may append the one after it, if that is within days. The engine
    /// skips all but the last. Until `limit` the person neither arrives nor sees their place close.
    virtual void foresee(const Person& /*person*/, Time /*limit*/, std::vector<Time>& /*thoughts*/) const {}
};

/// Heads have no state: they read their parameters from the person's world.
const Head& headOf(HeadKind kind);

inline const Head& headOf(const Person& person) {
    return headOf(person.profile().head);
}

/// Numbers for this person at this instant.
inline Dice diceFor(const Person& person, Purpose purpose) {
    return {person.world().scenario().seed, purpose, person.id().index(),
            static_cast<std::uint64_t>(person.now().time_since_epoch().count())};
}

} // namespace workaday
