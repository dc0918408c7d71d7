#include "mind/journey.h"

#include "base/dice.h"

namespace workaday {
namespace {

/// Drivers expect other traffic to make a drive this much longer than on empty roads.
constexpr double kUsualDelay = 1.3;

bool isReachable(const World& world, LanePoint from, PlaceId place) {
    const RoadMap& map = *world.roadMap();
    return map.network.ways()[from.lane].isOpen &&
           map.router.timeBetween(from, world.city().roads.driveways[place].arrival);
}

bool isAlwaysFree(const Person& person, PlaceId place) {
    return place == person.particulars().home || person.world().kindOf(place).role == PlaceRole::Gate;
}

} // namespace

bool ownsCar(PersonId person, const World& world) {
    const Scenario& scenario = world.scenario();
    const GroupId group = world.population().particularsOf(person).group;
    return Dice(scenario.seed, Purpose("car"), person.index())
        .chance(scenario.people.carShare * (group ? scenario.groups[group].cars : 1));
}

PlaceId carPlaceOf(const Person& person) {
    return person.standing()->car ? person.standing()->car : person.particulars().home;
}

bool hasSpaceFor(const Person& person, PlaceId place) {
    return isAlwaysFree(person, place) || person.standing()->car == place ||
           person.commons()->places[place].parked < person.world().kindOf(place).parking;
}

PlaceId chooseParking(const Person& person, LanePoint from, PlaceId goal) {
    if (isAlwaysFree(person, goal))
        return isReachable(person.world(), from, goal) ? goal : PlaceId();
    for (const Destination& near : person.world().parkingNear(goal))
        if (hasSpaceFor(person, near.place) && isReachable(person.world(), from, near.place))
            return near.place;
    return {};
}

Journey weighJourney(const Person& person, Spot from, PlaceId goal) {
    const World& world = person.world();
    Journey journey{.onFoot = person.timeToWalk(person.streetDistance(goal, from))};
    if (!ownsCar(person.id(), world))
        return journey;
    const PlaceId car = carPlaceOf(person);
    const LanePoint start = world.city().roads.driveways[car].departure;
    journey.parking = chooseParking(person, start, goal);
    const Duration bother = durationOf(world.scenario().traffic.reluctance, kMinute);
    journey.mode = Mode::WalkIsQuicker;
    if (!journey.parking && journey.onFoot > bother)
        journey.mode = isReachable(world, start, goal) ? Mode::NoParking : Mode::NoRoad;
    if (!journey.parking || journey.parking == car)
        return journey;
    const Duration drive =
        world.roadMap()
            ->router.timeBetween(start, world.city().roads.driveways[journey.parking].arrival)
            .value_or(Duration());
    journey.byCar = person.timeToWalk(person.streetDistance(car, from)) + durationOf(kUsualDelay, drive) +
                    person.timeToWalk(person.streetDistance(goal, world.doorwayOf(journey.parking).spot()));
    // Nobody leaves their car outside the city.
    const bool comesFromOutside =
        world.kindOf(car).role == PlaceRole::Gate && from == world.doorwayOf(car).spot();
    if (comesFromOutside || journey.byCar + bother < journey.onFoot)
        journey.mode = Mode::Drives;
    else if (goal == person.particulars().home)
        journey.mode = Mode::TakesCarHome;
    return journey;
}

bool wouldDrive(const World& world, PersonId person, PlaceId from, PlaceId to) {
    const auto& driveways = world.city().roads.driveways;
    if (!isReachable(world, driveways[from].departure, to) ||
        !isReachable(world, driveways[to].departure, from))
        return false;
    const Duration drive = world.roadMap()
                               ->router.timeBetween(driveways[from].departure, driveways[to].arrival)
                               .value_or(Duration());
    const double metres =
        metresOf(world.router().length(world.doorwayOf(from).anchor, world.doorwayOf(to).anchor));
    const double pace =
        world.scenario().people.walkSpeed * world.population().particularsOf(person).paceFactor;
    return world.kindOf(from).role == PlaceRole::Gate ||
           durationOf(kUsualDelay, drive) + durationOf(world.scenario().traffic.reluctance, kMinute) <
               durationOf(metres / pace, kSecond);
}

} // namespace workaday
