#include "mind/person.h"

#include "routing/router.h"

namespace workaday {

Spot Person::spot() const {
    if (situation_.isWalking())
        return route().spotAt(situation_.shareWalkedAt(now()));
    return world_.city().places[situation_.place].doorSpot();
}

Route Person::route() const {
    return world_.router().route(situation_.walk.from, world_.city().places[situation_.place].door);
}

Duration Person::timeToWalk(Millimetres distance) const {
    return durationOf(metresOf(distance) / (world_.scenario().people.walkSpeed * traits().paceFactor),
                      kSecond);
}

Destination Person::destination(PlaceId place, Spot from) const {
    const Place& there = world_.city().places[place];
    return {place, from == there.doorSpot() ? 0 : world_.router().length(from, there.door)};
}

Destinations Person::destinationsFor(ActivityId activity, Spot from) const {
    Destinations found = world_.nearestFor(activity, from);
    for (const PlaceId own : {traits().home, traits().workplace})
        if (own && world_.activityAt(own) == activity)
            found.add(destination(own, from));
    return found;
}

} // namespace workaday
