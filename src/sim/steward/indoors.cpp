#include "sim/steward/indoors.h"

#include "mind/head.h"
#include "sim/steward/doors.h"
#include "sim/steward/drives.h"
#include "sim/steward/lifts.h"

#include <cstdlib>

namespace workaday {
namespace {

/// What people take a lift to need for each load of those who wait before them, in seconds.
constexpr double kSecondsPerLoad = 120;

void beginLeg(const Settlement& at, PersonId id, EventKind kind, const Passage& passage, Walk walk) {
    const Situation& trip = at.people.situationOf(id);
    at.happen(kind, id, trip.place, trip.activity, detailOf(passage), walk);
    at.lookAgainAt(endOfPassage(at.held(id)), id);
}

void cross(const Settlement& at, PersonId id, const Passage& passage) {
    const double metres =
        std::abs(passage.to.tile - passage.from.tile) * at.world().designOf(passage.tower).tileWidth;
    beginLeg(at, id, EventKind::Crossed, passage,
             lasting(at.held(id).timeToWalk(static_cast<Millimetres>(1000 * metres))));
}

void take(const Settlement& at, PersonId id, TowerId tower, Perch here, FloorRouter::Hop hop) {
    const Connector& connector = at.scenario().connectors[hop.connector];
    const Perch there = Perch::at(hop.floor, here.tile);
    const Passage passage{tower, hop.connector, 0, here, there, there.floor};
    if (connector.isLift()) {
        beginLeg(at, id, EventKind::Called, passage, {});
        return attendToCalls(at, bankOf(tower, hop.connector, at.scenario()));
    }
    const int floors = std::abs(hop.floor - here.floor);
    beginLeg(at, id, EventKind::Climbed, passage,
             lasting(durationOf(floors * connector.secondsPerFloor, kSecond)));
    if (const HappinessSettings& happiness = at.scenario().happiness; connector.kind == ConnectorKind::Stairs)
        at.upset(id, at.people.situationOf(id).place, {},
                 {kStairsCause, happiness.stairs * (floors - happiness.stairsFloors)});
}

void reachUnit(const Settlement& at, PersonId id) {
    const Situation trip = at.people.situationOf(id);
    at.happen(EventKind::Arrived, id, trip.place, trip.activity);
    if (const Person person = at.held(id); headOf(person).mannerOf(person).stays)
        return seekSeat(at, id, trip.place, trip.activity);
    at.happen(EventKind::Idle, id, trip.place);
    at.released.push_back(id);
}

void walkOut(const Settlement& at, PersonId id, TowerId tower) {
    const Person person = at.held(id);
    const Situation trip = person.situation();
    const Spot door = at.world().doorwayOf(at.world().city().firstUnitOf(tower)).spot();
    if (at.streets)
        return setOut(at, id, door);
    at.happen(EventKind::WalkedOut, id, trip.place, trip.activity, 0,
              {door, std::max(Duration(1), person.timeToWalk(person.streetDistance(trip.place, door)))});
    at.released.push_back(id);
}

double delayAt(const Settlement& at, TowerId tower, ConnectorId id, int floor) {
    const Connector& connector = at.scenario().connectors[id];
    const auto ahead = std::ranges::count(at.commons().banks[bankOf(tower, id, at.scenario())].waiting, floor,
                                          &Passenger::from);
    return kSecondsPerLoad * static_cast<double>(ahead) / (connector.cars * connector.capacity);
}

/// Whether its connector still goes from `here` to the floor that they wanted. An edit may have changed it.
bool isStillServed(const World& world, const Passage& passage, Perch here) {
    const FloorGraph::Line& line = world.floorsOf(passage.tower).graph().lines()[passage.connector];
    return line.tile == here.tile && line.stopsAt(here.floor) && line.stopsAt(passage.onward);
}

} // namespace

void goOnFrom(const Settlement& at, PersonId id, TowerId tower, Perch here) {
    const Place& destination = at.world().city().places[at.people.situationOf(id).place];
    const Perch goal =
        destination.tower == tower ? destination.perch() : at.world().designOf(tower).entrance();
    if (here == goal)
        return destination.tower == tower ? reachUnit(at, id) : walkOut(at, id, tower);
    const FloorRouter& floors = at.world().floorsOf(tower);
    if (floors.graph().plateAt(here) == floors.graph().plateAt(goal))
        return cross(at, id, {.tower = tower, .from = here, .to = goal});
    const FloorRouter::Hop hop = floors.firstHop(
        here, goal, [&](ConnectorId connector) { return delayAt(at, tower, connector, here.floor); });
    const Perch landing = Perch::at(here.floor, floors.graph().lines()[hop.connector].tile);
    if (landing == here)
        take(at, id, tower, here, hop);
    else
        cross(at, id, {tower, hop.connector, 0, here, landing, static_cast<std::uint8_t>(hop.floor)});
}

void goIn(const Settlement& at, PersonId id) {
    if (const TowerId tower = at.world().doorwayOf(at.people.situationOf(id).place).tower)
        goOnFrom(at, id, tower, at.world().designOf(tower).entrance());
    else
        reachUnit(at, id);
}

Time endOfPassage(const Person& person) {
    const Passage& passage = person.memory()->passage;
    switch (person.situation().leg) {
    case Leg::Crossing:
    case Leg::Climbing: return person.situation().arrival();
    case Leg::Calling: return isStillServed(person.world(), passage, passage.from) ? kNever : person.now();
    default: return kNever;
    }
}

void endPassage(const Settlement& at, PersonId id) {
    const Person person = at.held(id);
    const Passage passage = person.memory()->passage;
    const Leg leg = person.situation().leg;
    // They keep to the connector that they crossed the floor for, or two crowded ones could pass them to and
    // fro.
    if (leg == Leg::Crossing && passage.connector && isStillServed(at.world(), passage, passage.to))
        take(at, id, passage.tower, passage.to, {passage.connector, passage.onward});
    else
        goOnFrom(at, id, passage.tower, leg == Leg::Calling ? passage.from : passage.to);
}

} // namespace workaday
