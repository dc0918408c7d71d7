#include "analysis/why/reasons.h"

#include "base/phrase.h"
#include "mind/person_names.h"

namespace workaday {

std::string nameOf(const Person& person) {
    return personName(person.world().scenario().seed, person.id());
}

std::string labelOf(const Person& person, const Intention& intention) {
    if (!intention.activity)
        return person.situation().isWalking() ? say("walk on") : say("do nothing");
    const Activity& activity = person.world().scenario().activities[intention.activity];
    const std::string& verb = activity.verb.empty() ? activity.name : activity.verb;
    const PlaceId place = intention.destination.place;
    if (!place)
        return verb;
    return place == person.particulars().home ? say("{} at home", verb)
                                              : say("{} at {}", verb, person.world().city().titleOf(place));
}

std::string formatWalk(Duration walk) {
    return walk < kMinute ? say("{:.0f} s", countOf(walk, kSecond))
                          : say("{:.1f} min", countOf(walk, kMinute));
}

Explanation::Option optionFor(const Person& person, const Intention& intention, std::string reason) {
    return {.intention = intention,
            .label = labelOf(person, intention),
            .walk = person.timeToWalk(intention.destination.distance),
            .reason = std::move(reason)};
}

Explanation::Option idleOption(const Person& person, double score, std::string reason) {
    Explanation::Option option = optionFor(person, {}, std::move(reason));
    option.score = score;
    option.isChosen = true;
    return option;
}

std::string whyClosed(const Person& person, Destination destination) {
    const DailyHours& hours = person.world().hoursAt(destination.place);
    if (hours.contain(person.now()))
        return say("closes at {}, before they would arrive", formatClock(hours.closeAfter(person.now())));
    return say("closed until {}", formatClock(hours.openAfter(person.now())));
}

void addClosedPlaces(const Person& person, ActivityId activity, bool hasOpenPlace, Explanation& explanation) {
    const World& world = person.world();
    const Spot spot = explanation.spot;
    std::vector<Destination> places;
    for (const World::Outlets& outlets : world.outletsFor(activity))
        if (const Destinations near = outlets.nearest->from(world.city().walks.edges[spot.edge], spot.along);
            near.size() > 0)
            places.push_back(*near.begin());
    for (const PlaceId own : {person.particulars().home, person.particulars().workplace})
        if (own && world.offersAt(own)[activity.index()])
            places.push_back(person.destination(own, spot));

    std::erase_if(places, [&](Destination place) { return person.isOpenOnArrival(activity, place); });
    for (const Destination& place : places)
        explanation.options.push_back(optionFor(person, {activity, place}, whyClosed(person, place)));
    if (places.empty() && !hasOpenPlace)
        explanation.options.push_back(
            optionFor(person, {activity, {}}, say("no place that they may use offers it")));
}

} // namespace workaday
