// The head that draws any place, goes there and stays a while.
#pragma once

#include "mind/head.h"

namespace workaday {

class RandomHead final : public Head {
public:
    /// The place itself, but their own for any home or workplace.
    static PlaceId ownPlaceFor(const Person& person, PlaceId drawn);
    /// What the dice say, whether or not the place is open. With no place, they say to idle.
    static Intention whimOf(const Person& person);

    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override;
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& /*person*/, Time pending) const override { return pending; }
};

} // namespace workaday
