// A head: a way of deciding. It maps a view of a person to an intention, and changes nothing.
#pragma once

#include "base/dice.h"
#include "mind/person.h"

#include <optional>

namespace workaday {

/// An activity and where to do it. With no activity, it means staying put: idle, or walking on.
struct Intention {
    ActivityId activity;
    Destination destination;
    /// Something that they wanted, and found no place for.
    ActivityId missed;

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

/// A step in a script that takes no time.
struct Move {
    enum class Effect : std::uint8_t { None, Pay, Mend, Answer };

    /// Where it leaves them. Answering gives it a target, or comes to nothing if another was quicker.
    Cursor cursor;
    Effect effect = Effect::None;
    double amount = 0;
    ActivityId missed;
};

/// How someone goes about their visit.
struct Manner {
    /// Then they pay only at a step that says so, and may do what the place does not offer.
    bool isScripted = false;
    /// If not, they only go to the door.
    bool stays = true;
    bool queues = true;
    bool reserves = true;
    /// Whether their own time counts, and not the place's service time.
    bool hasOwnStay = false;
};

class Head {
public:
    virtual ~Head() = default;

    /// In a city with commons, they make every such move before they decide.
    virtual std::optional<Move> nextMove(const Person& /*person*/) const { return std::nullopt; }
    virtual Intention decide(const Person& person) const = 0;
    virtual Manner mannerOf(const Person& /*person*/) const { return {}; }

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

/// Their own, unless rules have an order for them.
inline HeadKind headKindOf(const Person& person) {
    return person.memory() && person.memory()->order ? HeadKind::Rules : person.profile().head;
}
inline const Head& headOf(const Person& person) {
    return headOf(headKindOf(person));
}

inline Dice diceAt(const Person& person, Purpose purpose, Time time) {
    return {person.world().scenario().seed, purpose, person.id().index(),
            static_cast<std::uint64_t>(time.time_since_epoch().count())};
}

/// Numbers for this person at this instant.
inline Dice diceFor(const Person& person, Purpose purpose) {
    return diceAt(person, purpose, person.now());
}

} // namespace workaday
