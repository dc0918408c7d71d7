#include "mind/person.h"

#include "mind/person_names.h"

namespace workaday {

std::string Person::name() const {
    return personName(world_.scenario().seed, id_, commons_ ? standing()->generation : 0);
}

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
    if (commons_)
        prospect.wait = expectedWaitAt(destination.place);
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
        return route().spotAt(situation_.shareWalkedAt(now()), world_.city().walks);
    if (situation_.leg == Leg::Waiting)
        return situation_.walk.from;
    if (situation_.leg == Leg::Driving)
        return world_.doorwayOf(memory_->outing.car).spot();
    return world_
        .doorwayOf(situation_.isInTransit() ? world_.city().firstUnitOf(memory_->passage.tower)
                                            : situation_.place)
        .spot();
}

Millimetres Person::distanceLeft() const {
    const Millimetres whole = streetDistance(walkGoal(), situation_.walk.from);
    return whole - static_cast<Millimetres>(situation_.shareWalkedAt(now()) * whole) +
           (world_.hasTowers() ? distanceIndoors(situation_.place) : 0);
}

Millimetres Person::mostDistanceLeft() const {
    // An input may have changed the pace that the walk was timed at.
    if (situation_.stamped != situation_.since || world_.hasTowers())
        return distanceLeft();
    const double seconds = countOf(situation_.arrival() - now() + kSecond, kSecond);
    return static_cast<Millimetres>(1000 * seconds * world_.scenario().people.walkSpeed *
                                    particulars().paceFactor);
}

Route Person::route() const {
    return world_.router().route(situation_.walk.from, world_.city().places[walkGoal()].door);
}

Duration Person::timeToWalk(Millimetres distance) const {
    if (distance == 0)
        return {};
    return durationOf(metresOf(distance) / (world_.scenario().people.walkSpeed * particulars().paceFactor),
                      kSecond);
}

Millimetres Person::streetDistance(PlaceId place, Spot from) const {
    const Doorway& there = world_.doorwayOf(place);
    if (from == there.spot())
        return 0;
    const Router& router = world_.router();
    const Doorway& here = world_.doorwayOf(situation_.place);
    return router.length(from == here.spot() ? here.anchor : router.anchorOf(from), there.anchor);
}

Millimetres Person::distanceIndoors(PlaceId place) const {
    const Place& here = world_.city().places[situation_.place];
    const Place& there = world_.city().places[place];
    const TowerId leaving = situation_.isOnTheWay() ? TowerId() : here.tower;
    double seconds = 0;
    if (leaving)
        seconds += world_.floorsOf(leaving).secondsBetween(
            here.perch(), leaving == there.tower ? there.perch() : world_.designOf(leaving).entrance());
    if (there.tower && there.tower != leaving)
        seconds += world_.floorsOf(there.tower)
                       .secondsBetween(world_.designOf(there.tower).entrance(), there.perch());
    constexpr double kFarthest = kUnreachable / 4.0;
    return static_cast<Millimetres>(std::min(kFarthest, 1000 * seconds * world_.scenario().people.walkSpeed));
}

Duration Person::expectedWaitAt(PlaceId place) const {
    if (!commons_ || standing()->seat == place || standing()->reservation == place)
        return {};
    return commons_->places[place].expectedWait(world_.kindOf(place));
}

bool Person::isBeingServed() const {
    return situation_.leg == Leg::Doing && world_.kindOf(situation_.place).service > 0 &&
           world_.offersAt(situation_.place)[situation_.activity.index()];
}

bool Person::avoids(PlaceId place) const {
    const Time forgiven = now() - durationOf(world_.scenario().people.avoidsFor, kMinute);
    const auto isFresh = [&](const Memory::Rebuff& rebuff) { return rebuff.place && rebuff.time > forgiven; };
    if (isFresh(memory_->rebuffs.back()))
        return world_.kindOf(place).capacity > 0 &&
               ((place != particulars().home && place != particulars().workplace) ||
                place == memory_->rebuffs.front().place);
    return std::ranges::any_of(memory_->rebuffs, [&](const Memory::Rebuff& rebuff) {
        return rebuff.place == place && isFresh(rebuff);
    });
}

bool Person::isOpenOnArrival(ActivityId activity, Destination destination) const {
    if (commons_ && (commons_->places[destination.place].isVacant || avoids(destination.place)))
        return false;
    if (world_.hoursAt(destination.place).isAllDay())
        return world_.offersAt(destination.place)[activity.index()];
    return world_.isOpenFor(activity, destination.place, now() + timeToWalk(destination.distance));
}

void Person::addIfOpen(Destinations& found, ActivityId activity, const World::Outlets& outlets,
                       Destination near) const {
    const auto consider = [&](PlaceId place) {
        const Destination there{place, near.distance + (world_.hasTowers() ? distanceIndoors(place) : 0)};
        if (isOpenOnArrival(activity, there))
            found.addIfNear(there, static_cast<std::size_t>(world_.scenario().needsHead.nearest));
    };
    if (const TowerId tower = world_.doorwayOf(near.place).tower)
        std::ranges::for_each(outlets.units[tower], consider);
    else
        consider(near.place);
}

Destinations Person::destinationsFor(ActivityId activity, Spot from) const {
    Destinations found;
    const Doorway& here = world_.doorwayOf(situation_.place);
    for (const World::Outlets& outlets : world_.outletsFor(activity))
        for (const Destination& near :
             from == here.spot() ? outlets.nearest->from(here.door)
                                 : outlets.nearest->from(world_.city().walks.edges[from.edge], from.along))
            if (outlets.hours.isAllDay() && !commons_)
                found.addIfNear(near, static_cast<std::size_t>(world_.scenario().needsHead.nearest));
            else
                addIfOpen(found, activity, outlets, near);
    for (const auto& [role, own] : {std::pair(PlaceRole::Home, particulars().home),
                                    std::pair(PlaceRole::Workplace, particulars().workplace)})
        if (world_.model().isOfferedAs(role, activity) && own && world_.offersAt(own)[activity.index()] &&
            !found.contains(own))
            if (const Destination there = destination(own, from); isOpenOnArrival(activity, there))
                found.add(there);
    return found;
}

} // namespace workaday
