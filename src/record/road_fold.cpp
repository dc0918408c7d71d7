#include "record/road_fold.h"

#include "mind/world.h"
#include "record/road_details.h"

namespace workaday {
namespace {

void takeCar(Commons& commons, PersonId owner) {
    if (const PlaceId place = std::exchange(commons.standings[owner.index()].car, {}))
        --commons.places[place].parked;
}

void leaveCar(Commons& commons, PersonId owner, PlaceId place, const World& world) {
    if (place == world.population().particularsOf(owner).home)
        return;
    commons.standings[owner.index()].car = place;
    ++commons.places[place].parked;
}

} // namespace

void foldOnRoads(Commons& commons, const Event& event, const World& world) {
    RoadTotals& totals = commons.totals.roads;
    switch (event.kind) {
    case EventKind::WalkedOut:
        totals.walkedInstead +=
            setoutIn(event).mode == Mode::NoParking || setoutIn(event).mode == Mode::NoRoad ? 1 : 0;
        break;
    case EventKind::MovedOut: takeCar(commons, event.person); break;
    case EventKind::Drove: takeCar(commons, event.person); [[fallthrough]];
    case EventKind::CameIn: ++totals.trips; break;
    case EventKind::Parked: leaveCar(commons, event.person, driveIn(event).to, world); [[fallthrough]];
    case EventKind::WentOut: ++totals.finished; break;
    case EventKind::Diverted: ++totals.diversions; break;
    case EventKind::Towed: ++totals.interventions; break;
    case EventKind::Collided: ++totals.collisions; break;
    default: break;
    }
}

} // namespace workaday
