#include "mind/random_head.h"

namespace workaday {

Intention RandomHead::decide(const Person& person) const {
    const World& world = person.world();
    Dice dice = diceFor(person, Purpose("whim"));
    if (dice.chance(settings_.idleChance))
        return {};

    PlaceId place(dice.below(world.city().places.size()));
    if (const PlaceRole role = world.kindOf(place).role; role != PlaceRole::Public)
        place = role == PlaceRole::Home ? person.traits().home : person.traits().workplace;
    return {world.activityAt(place), person.destination(place, person.spot())};
}

Time RandomHead::firstThought(const Person& person) const {
    const double minutes = diceFor(person, Purpose("first whim")).between(0, settings_.stay.from);
    return person.now() + durationOf(minutes, kMinute);
}

Time RandomHead::nextThought(const Person& person) const {
    if (person.situation().isWalking())
        return kNever;
    const double minutes = diceFor(person, Purpose("stay")).between(settings_.stay.from, settings_.stay.to);
    return person.now() + durationOf(minutes, kMinute);
}

} // namespace workaday
