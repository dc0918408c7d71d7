#include "ui/scene/vehicles/parked_cars.h"

#include "base/hash.h"
#include "mind/journey.h"
#include "ui/scene/map/map_bays.h"

namespace workaday {
namespace {

/// In metres.
constexpr double kSortAgainAfter = 100;

PlaceId whereCarStood(const Person& person) {
    const Leg leg = person.situation().leg;
    if (leg == Leg::Driving)
        return person.memory()->outing.car;
    const bool hasCar = person.standing()->car || ownsCar(person.id(), person.world());
    return hasCar && leg != Leg::Absent ? carPlaceOf(person) : PlaceId();
}

} // namespace

ParkedCars::ParkedCars(const World& world) : places_(world.population().size()) {
    const City& city = world.city();
    IdVector<PlaceId, std::vector<Bay>> mapped;
    if (city.atlas)
        mapped = mapBaysOf(city);
    for (const PlaceId place : city.places.ids()) {
        lots_.add({.middle = city.places[place].grounds.centre(),
                   .bays = city.atlas ? std::move(mapped[place]) : baysOf(place, city)});
        if (!lots_[place].bays.empty())
            nearest_.push_back(place);
    }
    for (const PersonId person : world.population().ids())
        if (const PlaceId home = world.population().particularsOf(person).home;
            home && lots_[home].keepers.size() < lots_[home].bays.size() && ownsCar(person, world))
            lots_[home].keepers.push_back(person);
}

void ParkedCars::follow(const Record& record, const Moment& moment) {
    bookmark_.moveTo(record, moment, [&](PersonId person) { revisit(moment.person(person)); });
    for (const PlaceId place : std::exchange(changed_, {}))
        arrange(lots_[place], place, moment.world());
}

void ParkedCars::revisit(const Person& person) {
    PlaceId place = whereCarStood(person);
    if (place && lots_[place].bays.empty())
        place = {};
    const PlaceId former = std::exchange(places_[person.id()], place);
    if (former == place)
        return;
    if (former) {
        lots_[former].owners.erase(person.id());
        changed_.insert(former);
    }
    if (place) {
        lots_[place].owners.insert(person.id());
        changed_.insert(place);
    }
}

/// Residents keep their bays. Others have one of their own choosing, so that few cars move when another comes
/// or goes. Those who find theirs taken get the next that is free, except in a car park, which has floors
/// below.
void ParkedCars::arrange(Lot& lot, PlaceId place, const World& world) {
    const std::size_t count = lot.bays.size();
    std::vector<PersonId> takers(count);
    std::vector<PersonId> others;
    const auto choiceOf = [&](PersonId owner) { return scatter(owner.index()) % count; };
    for (std::size_t bay = 0; bay < lot.keepers.size(); ++bay)
        if (lot.owners.contains(lot.keepers[bay]))
            takers[bay] = lot.keepers[bay];
    for (const PersonId owner : lot.owners) {
        if (std::ranges::count(lot.keepers, owner) > 0)
            continue;
        if (PersonId& taker = takers[choiceOf(owner)]; taker)
            others.push_back(owner);
        else
            taker = owner;
    }
    const City& city = world.city();
    if (!city.atlas && city.buildings[city.places[place].building].form == PlaceForm::CarPark)
        others.clear();
    others.resize(std::min(others.size(), static_cast<std::size_t>(std::ranges::count(takers, PersonId()))));
    for (const PersonId owner : others) {
        std::size_t bay = choiceOf(owner);
        while (takers[bay])
            bay = (bay + 1) % count;
        takers[bay] = owner;
    }

    lot.cars.clear();
    for (std::size_t index = 0; index < count; ++index) {
        if (!takers[index])
            continue;
        const Bay& bay = lot.bays[index];
        const Build build = buildOf(world.scenario().seed, carOf(takers[index]));
        lot.cars.push_back({.id = carOf(takers[index]),
                            .kind = build.kind,
                            .body = {bay.centre, bay.heading, build.length / 2, build.width / 2},
                            .ground = bay.ground});
    }
}

void ParkedCars::addTo(std::vector<VehicleFigure>& vehicles, Vec2 middle) {
    if (!sortedAbout_ || (*sortedAbout_ - middle).length() > kSortAgainAfter) {
        sortedAbout_ = middle;
        std::ranges::sort(nearest_, {}, [&](PlaceId place) {
            return (lots_[place].middle - middle).dot(lots_[place].middle - middle);
        });
    }
    const std::size_t onRoad = vehicles.size();
    for (const PlaceId place : nearest_) {
        if (vehicles.size() >= onRoad + kMostDrawn)
            return;
        for (const VehicleFigure& car : lots_[place].cars)
            if (!std::ranges::binary_search(std::span(vehicles).first(onRoad), car.id, {},
                                            &VehicleFigure::id))
                vehicles.push_back(car);
    }
}

std::optional<VehicleFigure> ParkedCars::find(PersonId owner) const {
    if (const PlaceId place = places_[owner])
        for (const VehicleFigure& car : lots_[place].cars)
            if (car.id == carOf(owner))
                return car;
    return std::nullopt;
}

} // namespace workaday
