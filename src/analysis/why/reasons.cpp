#include "analysis/why/reasons.h"

#include "base/phrase.h"

namespace workaday {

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

Explanation::Option chosenOption(const Person& person, const Intention& intention, std::string reason) {
    Explanation::Option option = optionFor(person, intention, std::move(reason));
    option.score = 1;
    option.isChosen = true;
    return option;
}

Explanation::Option idleOption(const Person& person, double score, std::string reason) {
    Explanation::Option option = chosenOption(person, {}, std::move(reason));
    option.score = score;
    return option;
}

std::string whyClosed(const Person& person, Destination destination) {
    if (const Place& site = person.world().city().places[destination.place]; !site.isInUse())
        return site.isGone() ? say("it has been demolished") : say("it is cut off");
    if (person.commons() && person.commons()->places[destination.place].isVacant)
        return say("it has closed down");
    if (person.commons() && person.avoids(destination.place))
        return std::ranges::count(person.memory()->rebuffs, destination.place, &Memory::Rebuff::place) > 0
                   ? say("they have just failed to get a seat there")
                   : say("they have tried enough places for now");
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
            places.push_back(person.destination(near.begin()->place, spot));
    if (const Memory* memory = person.memory())
        for (const auto& [time, place] : memory->rebuffs)
            if (place && person.avoids(place) && world.offersAt(place)[activity.index()] &&
                std::ranges::count(places, place, &Destination::place) == 0)
                places.push_back(person.destination(place, spot));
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
