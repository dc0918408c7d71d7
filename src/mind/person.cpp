#include "mind/person.h"

namespace workaday {

Outlook Person::outlook() const {
    const Scenario& scenario = world_.scenario();
    Outlook outlook{profile_, now(), {}, {}};
    update(outlook);
    for (const TraitId trait : scenario.traits.ids())
        outlook.traits[trait] = strengthOf(scenario.seed, id_, scenario.traits[trait]);
    return outlook;
}

void Person::update(Outlook& outlook) const {
    outlook.now = now();
    forEachNeed([&](NeedId id, double level) { outlook.levels[id] = level; });
}

Prospect Person::prospect(ActivityId activity, Destination destination) const {
    Prospect prospect{activity, timeToWalk(destination.distance), metresOf(destination.distance),
                      activity == situation_.activity && destination.place == situation_.place};
    prospect.isUnderWay = activity == situation_.activity;
    for (const Visit& visit : visits_) {
        if (visit.activity != activity)
            continue;
        const double hours = countOf(now() - visit.ended, kHour);
        prospect.hoursSinceActivity = std::min(prospect.hoursSinceActivity, hours);
        if (visit.place == destination.place)
            prospect.hoursSinceVisit = hours;
    }
    return prospect;
}

Spot Person::spot() const {
    if (situation_.isWalking())
        return route().spotAt(situation_.shareWalkedAt(now()));
    return world_.doorwayOf(situation_.place).spot();
}

Millimetres Person::distanceLeft() const {
    const Millimetres whole = destination(situation_.place, situation_.walk.from).distance;
    return whole - static_cast<Millimetres>(situation_.shareWalkedAt(now()) * whole);
}

Millimetres Person::mostDistanceLeft() const {
    // An input may have changed the pace that the walk was timed at.
    if (situation_.stamped != situation_.since)
        return distanceLeft();
    const double seconds = countOf(situation_.arrival() - now() + kSecond, kSecond);
    return static_cast<Millimetres>(1000 * seconds * world_.scenario().people.walkSpeed *
                                    particulars().paceFactor);
}

Route Person::route() const {
    return world_.router().route(situation_.walk.from, world_.city().places[situation_.place].door);
}

Duration Person::timeToWalk(Millimetres distance) const {
    if (distance == 0)
        return {};
    return durationOf(metresOf(distance) / (world_.scenario().people.walkSpeed * particulars().paceFactor),
                      kSecond);
}

Destination Person::destination(PlaceId place, Spot from) const {
    const World::Doorway& there = world_.doorwayOf(place);
    if (from == there.spot())
        return {place, 0};
    const Router& router = world_.router();
    const World::Doorway& here = world_.doorwayOf(situation_.place);
    return {place, router.length(from == here.spot() ? here.anchor : router.anchorOf(from), there.anchor)};
}

bool Person::isOpenOnArrival(ActivityId activity, Destination destination) const {
    if (world_.hoursAt(destination.place).isAllDay())
        return world_.offersAt(destination.place)[activity.index()];
    return world_.isOpenFor(activity, destination.place, now() + timeToWalk(destination.distance));
}

Destinations Person::destinationsFor(ActivityId activity, Spot from) const {
    Destinations found;
    const World::Doorway& here = world_.doorwayOf(situation_.place);
    for (const World::Outlets& outlets : world_.outletsFor(activity))
        for (const Destination& near :
             from == here.spot() ? outlets.nearest->from(here.door)
                                 : outlets.nearest->from(world_.city().walks.edges[from.edge], from.along))
            if (outlets.hours.isAllDay() || isOpenOnArrival(activity, near))
                found.addIfNear(near, static_cast<std::size_t>(world_.scenario().needsHead.nearest));
    for (const auto& [role, own] : {std::pair(PlaceRole::Home, particulars().home),
                                    std::pair(PlaceRole::Workplace, particulars().workplace)})
        if (world_.model().isOfferedAs(role, activity) && own && world_.offersAt(own)[activity.index()])
            if (const Destination there = destination(own, from); isOpenOnArrival(activity, there))
                found.add(there);
    return found;
}

} // namespace workaday
