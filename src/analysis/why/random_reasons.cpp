#include "analysis/why/reasons.h"
#include "base/phrase.h"
#include "mind/random_head.h"
#include "record/status.h"

namespace workaday {
namespace {

/// The chance that the dice say each activity, or say to idle, whatever is open.
PerStatus<double> chancesOf(const Person& person) {
    const World& world = person.world();
    const double idleChance = world.scenario().randomHead.idleChance;
    const double chanceOfPlace = (1 - idleChance) / static_cast<double>(world.city().places.size());
    PerStatus<double> chances;
    chances[kIdleStatus] = idleChance;
    for (const PlaceId place : world.city().places.ids()) {
        const PlaceId own = RandomHead::ownPlaceFor(person, place);
        const ActivitySet offers = own ? world.offersAt(own) : ActivitySet();
        if (offers.none())
            chances[kIdleStatus] += chanceOfPlace;
        for (const ActivityId activity : world.scenario().activities.ids())
            if (offers[activity.index()])
                chances[statusOf(activity)] += chanceOfPlace / static_cast<double>(offers.count());
    }
    return chances;
}

} // namespace

void explainRandom(const Person& person, Explanation& explanation) {
    const Intention whim = RandomHead::whimOf(person);
    const Intention choice = headOf(person).decide(person);
    const PerStatus<double> chances = chancesOf(person);
    const auto add = [&](ActivityId activity) {
        const bool isChosen = activity == choice.activity;
        const double chance = chances[statusOf(activity)];
        Explanation::Option option =
            optionFor(person, activity == whim.activity && activity ? whim : Intention{activity, {}});
        option.isChosen = isChosen;
        if (activity && activity == whim.activity && !isChosen) {
            option.reason = whyClosed(person, whim.destination);
        } else if (chance > 0 || isChosen) {
            option.score = chance;
            option.reason = say("a chance of {:.0f} %", 100 * chance);
        } else {
            option.reason = say("the dice never say it");
        }
        explanation.options.push_back(std::move(option));
    };
    for (const ActivityId activity : person.world().scenario().activities.ids())
        add(activity);
    add({});

    explanation.summary =
        whim.activity && !choice.activity
            ? say("{} had nothing to do: the dice said to {}, but it would not be open.", person.name(),
                  labelOf(person, whim))
            : say("{} chose to {}: the dice said so, as they do {:.0f} % of the time.", person.name(),
                  labelOf(person, choice), 100 * chances[statusOf(choice.activity)]);
    explanation.whatIfs = {say("No need or walk enters the choice. Another seed would change it.")};
}

} // namespace workaday
