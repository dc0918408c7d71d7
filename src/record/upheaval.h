// How a new revision of the city changes the state of those who are in it. It is part of applying the input,
// so that no moment holds a walk or a ride that its city does not have.
#pragma once

#include "city/walk_index.h"
#include "mind/person.h"

#include <mutex>

namespace workaday {

class Upheaval {
public:
    /// It refers to both.
    Upheaval(const World& before, const World& after) : before_(before), after_(after) {}

    /// Makes room for new places and connectors, and brings down the cars that were above a tower's new top.
    void refit(Commons& commons) const;

    /// What someone's leg has to become, if the way that they were on is no longer the shortest, or is no
    /// longer there. They are seen in the earlier world. Any thread may ask.
    std::optional<Situation> rerouted(const Person& person) const;

    /// Puts someone who is on their way to or from a floor that has gone on one that is left.
    void evacuate(PersonId person, Situation& situation, Memory& memory, Commons& commons, Time time) const;

private:
    Spot openSpotFor(Spot spot) const;

    const World& before_;
    const World& after_;
    /// Few edits need it.
    mutable std::optional<WalkIndex> index_;
    mutable std::once_flag indexing_;
};

} // namespace workaday
