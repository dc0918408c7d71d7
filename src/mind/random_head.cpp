#include "mind/random_head.h"

namespace workaday {
namespace {

const RandomHeadSettings& randomSettingsOf(const Person& person) {
    return person.world().scenario().randomHead;
}

/// None if there is none.
ActivityId oneOf(ActivitySet activities, Dice& dice) {
    std::size_t toPass = dice.below(activities.count());
    for (const ActivityId activity : IdRange<ActivityId>(activities.size()))
        if (activities[activity.index()] && toPass-- == 0)
            return activity;
    return {};
}

} // namespace

PlaceId RandomHead::ownPlaceFor(const Person& person, PlaceId drawn) {
    const PlaceRole role = person.world().kindOf(drawn).role;
    return role == PlaceRole::Public || role == PlaceRole::Gate ? drawn
           : role == PlaceRole::Home                            ? person.particulars().home
                                                                : person.particulars().workplace;
}

Intention RandomHead::whimOf(const Person& person) {
    const World& world = person.world();
    Dice dice = diceFor(person, Purpose("whim"));
    if (dice.chance(randomSettingsOf(person).idleChance))
        return {};

    const PlaceId place = ownPlaceFor(person, PlaceId(dice.below(world.city().places.size())));
    if (!place) // the city has no job for them
        return {};
    return {oneOf(world.offersAt(place), dice), person.destination(place, person.spot())};
}

Intention RandomHead::decide(const Person& person) const {
    const Intention whim = whimOf(person);
    return whim.activity && person.isOpenOnArrival(whim.activity, whim.destination) ? whim : Intention();
}

Time RandomHead::firstThought(const Person& person) const {
    const double minutes =
        diceFor(person, Purpose("first whim")).between(0, randomSettingsOf(person).stay.from);
    return person.now() + durationOf(minutes, kMinute);
}

Time RandomHead::nextThought(const Person& person) const {
    if (person.situation().isWalking())
        return kNever;
    const Span stay = randomSettingsOf(person).stay;
    const double minutes = diceFor(person, Purpose("stay")).between(stay.from, stay.to);
    return person.now() + durationOf(minutes, kMinute);
}

} // namespace workaday
