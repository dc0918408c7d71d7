#include "sim/steward/drives.h"

#include "mind/journey.h"
#include "sim/steward/indoors.h"
#include "sim/steward/streets.h"

namespace workaday {
namespace {

const Driveway& drivewayOf(const Settlement& at, PlaceId place) {
    return at.world().city().roads.driveways[place];
}

void note(const Settlement& at, EventKind kind, PersonId id, Drive drive) {
    const Situation& trip = at.people.situationOf(id);
    at.happen(kind, id, trip.place, trip.activity, detailOf(drive));
}

/// The spaces may have gone while they walked to the car.
void getIn(const Settlement& at, PersonId id, PlaceId car) {
    const PlaceId parking =
        chooseParking(at.held(id), drivewayOf(at, car).departure, at.people.situationOf(id).place);
    if (!parking || parking == car)
        return at.streets->walks().begin(at, id, at.world().doorwayOf(car).spot(),
                                         {parking ? Mode::WalkIsQuicker : Mode::NoParking, {}});
    note(at, EventKind::Drove, id, {car, parking});
    at.streets->add(at, carOf(id), drivewayOf(at, car).departure, drivewayOf(at, parking).arrival);
}

} // namespace

void setOut(const Settlement& at, PersonId id, Spot door) {
    const Person person = at.held(id);
    const Mode mode = weighJourney(person, door, person.situation().place).mode;
    at.streets->walks().begin(at, id, door, {mode, isByCar(mode) ? carPlaceOf(person) : PlaceId()});
}

void endWalk(const Settlement& at, PersonId id) {
    if (const PlaceId car = at.held(id).memory()->outing.car)
        getIn(at, id, car);
    else
        goIn(at, id);
}

/// With no space anywhere near, they take the car home and walk from there.
std::optional<LanePoint> seekSpace(const Settlement& at, PersonId id) {
    const Person person = at.held(id);
    const PlaceId full = person.memory()->outing.parking;
    if (hasSpaceFor(person, full))
        return std::nullopt;
    const LanePoint here = drivewayOf(at, full).arrival;
    PlaceId next = chooseParking(person, here, person.situation().place);
    if (!next)
        next = chooseParking(person, here, person.particulars().home);
    if (!next)
        return std::nullopt;
    note(at, EventKind::Diverted, id, {full, next});
    return drivewayOf(at, next).arrival;
}

/// A car that has been towed may find its place full, and is then taken home.
void leaveCar(const Settlement& at, PersonId id) {
    const Person person = at.held(id);
    const PlaceId wanted = person.memory()->outing.parking;
    const PlaceId place = hasSpaceFor(person, wanted) ? wanted : person.particulars().home;
    note(at, EventKind::Parked, id, {{}, place});
    const Spot door = at.world().doorwayOf(place).spot();
    if (door == at.world().doorwayOf(person.situation().place).spot())
        goIn(at, id);
    else
        at.streets->walks().begin(at, id, door, {});
}

} // namespace workaday
