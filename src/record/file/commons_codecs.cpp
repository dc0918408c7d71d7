#include "record/file/commons_codecs.h"

#include "record/commons_fold.h"
#include "record/details.h"
#include "record/file/road_codecs.h"
#include "record/file/rule_codecs.h"

#include <limits>

namespace workaday {
namespace {

constexpr std::int64_t kMostCount = std::numeric_limits<std::int64_t>::max() / 2;

void transferCursor(auto& codec, auto& cursor, std::size_t entries, const World& world, Time time) {
    codec.within(cursor.day, Cursor::kNoDay, entries == 0 ? Cursor::kNoDay : kMostDays + 8);
    if (!cursor.hasBegun())
        return;
    codec.within(cursor.entry, 0, static_cast<std::int64_t>(entries) - 1);
    codec.within(cursor.task, 0, kMostTasks);
    codec.within(cursor.state, 0, static_cast<int>(Cursor::State::Refused));
    codec.idOrNone(cursor.target, world.city().places.size());
    codec.time(cursor.began, time);
}

void transferMemory(auto& codec, auto& memory, const World& world, Time time) {
    const Scenario& scenario = world.scenario();
    transferCursor(codec, memory.span, scenario.spans.size(), world, time);
    transferCursor(codec, memory.oneOff, scenario.oneOffs.size(), world, time);
    codec.idOrNone(memory.passage.tower, world.city().towers.size());
    codec.idOrNone(memory.passage.connector, scenario.connectors.size());
    codec.within(memory.passage.car, 0, kMostCars - 1);
    for (auto* perch : {&memory.passage.from, &memory.passage.to}) {
        codec.within(perch->floor, 0, kTopFloor);
        codec.within(perch->tile, 0, kMostTiles);
    }
    codec.within(memory.passage.onward, 0, kTopFloor);
    for (auto& rebuff : memory.rebuffs) {
        codec.idOrNone(rebuff.place, world.city().places.size());
        codec.time(rebuff.time, Time());
    }
    for (auto* occasion : {&memory.served, &memory.missed}) {
        codec.idOrNone(occasion->activity, scenario.activities.size());
        codec.time(occasion->time, Time());
    }
}

void transferStanding(auto& codec, auto& standing, const Commons& commons) {
    codec.reals(standing.lost.items);
    codec.within(standing.unhappyDays, 0, kMostInt32);
    for (auto* flag : {&standing.wasUpsetToday, &standing.hasGivenNotice, &standing.isAbsent})
        codec.within(*flag, 0, 1);
    codec.within(standing.generation, 0, kMostInt32);
    for (auto* time : {&standing.movedIn, &standing.seatedAt})
        codec.time(*time, Time());
    for (auto* place : {&standing.seat, &standing.reservation, &standing.line})
        codec.idOrNone(*place, commons.places.size());
    codec.idOrNone(standing.bank, commons.banks.size());
}

void transferDuration(ByteWriter& writer, Duration duration) {
    writer.whole(duration.count());
}

void transferDuration(ByteReader& reader, Duration& duration) {
    std::int64_t count = 0;
    reader.within(count, 0, (kMostDays * kDay).count());
    duration = Duration(count);
}

void transferPlace(auto& codec, auto& place, std::size_t people) {
    for (auto* count : {&place.seated, &place.reserved, &place.quietDays, &place.unhappyDays})
        codec.within(*count, 0, kMostInt32);
    codec.size(place.line);
    for (auto& person : place.line)
        codec.id(person, people);
    transferDuration(codec, place.usualStay);
    for (auto* count : {&place.visits, &place.refused})
        codec.within(*count, 0, kMostCount);
    for (auto* money : {&place.takings, &place.rentPaid})
        codec.within(*money, 0, kMostCount);
    codec.real(place.wear);
    for (auto* flag : {&place.awaitsRepair, &place.hadVisitToday, &place.isVacant})
        codec.within(*flag, 0, 1);
    for (auto* time : {&place.answeredUntil, &place.vacantSince})
        codec.time(*time, Time());
}

void transferPassengers(auto& codec, auto& passengers, std::size_t people, Time time) {
    codec.size(passengers);
    for (auto& passenger : passengers) {
        codec.id(passenger.person, people);
        codec.within(passenger.from, 0, kTopFloor);
        codec.within(passenger.to, 0, kTopFloor);
        codec.time(passenger.since, time);
    }
}

void transferBank(auto& codec, auto& bank, std::size_t people, Time time) {
    codec.size(bank.cars);
    for (auto& car : bank.cars) {
        codec.within(car.from, 0, kTopFloor);
        codec.within(car.to, 0, kTopFloor);
        codec.within(car.heading, -1, 1);
        codec.time(car.since, time);
        codec.time(car.until, time);
        transferPassengers(codec, car.riders, people, time);
    }
    transferPassengers(codec, bank.waiting, people, time);
}

void transferCommons(auto& codec, auto& memories, auto& commons, const World& world, Time time) {
    const std::size_t people = memories.size();
    for (auto& memory : memories)
        transferMemory(codec, memory, world, time);
    for (auto& standing : commons.standings)
        transferStanding(codec, standing, commons);
    for (auto& place : commons.places)
        transferPlace(codec, place, people);
    for (auto& bank : commons.banks)
        transferBank(codec, bank, people, time);
    codec.size(commons.requests);
    for (auto& place : commons.requests)
        codec.id(place, commons.places.size());
    auto& totals = commons.totals;
    for (auto* count : {&totals.refused, &totals.longestLine, &totals.movedOut, &totals.movedIn,
                        &totals.closures, &totals.repairs})
        codec.within(*count, 0, kMostCount);
    codec.known(totals.liftWaits.size());
    for (auto& count : totals.liftWaits)
        codec.within(count, 0, kMostCount);
}

bool isSound(const Passage& passage, bool needsConnector, const World& world) {
    if (passage.tower.index() >= world.city().towers.size())
        return false;
    const int floors = world.designOf(passage.tower).floors;
    return (passage.connector ? passage.connector.index() < world.scenario().connectors.size()
                              : !needsConnector) &&
           passage.car < kMostCars && passage.from.floor < floors && passage.to.floor < floors;
}

bool isSound(const Cursor& cursor, const Scenario& scenario) {
    return cursor.state <= Cursor::State::UnderWay &&
           cursor.entry < (cursor.isOneOff ? scenario.oneOffs.size() : scenario.spans.size());
}

/// Whether all who are in a line or a bank know it. Otherwise they could never be taken out.
bool isConsistent(const Commons& commons) {
    for (const PlaceId place : commons.places.ids())
        for (const PersonId person : commons.places[place].line)
            if (commons.standingOf(person).line != place)
                return false;
    for (const BankId id : commons.banks.ids()) {
        const Bank& bank = commons.banks[id];
        const auto areIn = [&](const std::vector<Passenger>& passengers) {
            return std::ranges::all_of(
                passengers, [&](const Passenger& one) { return commons.standingOf(one.person).bank == id; });
        };
        if (std::ssize(bank.cars) > kMostCars || !areIn(bank.waiting) ||
            !std::ranges::all_of(bank.cars, areIn, &Car::riders))
            return false;
    }
    return true;
}

} // namespace

void writeCommons(ByteWriter& writer, const People& people, Time time) {
    transferCommons(writer, people.memories(), *people.commons(), people.world(), time);
}

Commons readCommons(ByteReader& reader, LargeVector<Memory>& memories, const World& world, Time time) {
    memories.resize(world.population().size());
    Commons commons = emptyCommons(world, memories.size());
    transferCommons(reader, memories, commons, world, time);
    ByteReader::expect(isConsistent(commons));
    return commons;
}

bool isSound(const Event& event, const World& world) {
    using enum EventKind;
    if (static_cast<bool>(event.person) != hasPerson(event.kind))
        return false;
    if (event.kind >= Ordered)
        return isSoundUnderRules(event, world);
    if (event.kind > DayEnded)
        return isSoundOnRoads(event, world);
    const bool isForSomething = event.place && event.activity;
    switch (event.kind) {
    case WalkedOut:
        return isForSomething && event.walk.from.edge && event.walk.duration.count() > 0 &&
               isSoundOnRoads(event, world);
    case Crossed: return isForSomething && isSound(passageIn(event), false, world);
    case Climbed:
    case Called:
    case Boarded: return isForSomething && isSound(passageIn(event), true, world);
    case Queued:
    case Served: return isForSomething;
    case Refused: return isForSomething && event.detail <= static_cast<std::uint64_t>(Refusal::Closed);
    case Stepped: return isSound(cursorIn(event), world.scenario());
    case Upset: return event.place && upsetIn(event).cause.index() < kCauses;
    case CarLeft:
    case CarStopped: return isSound(passageIn(event), true, world);
    case DayEnded: return true;
    default: return static_cast<bool>(event.place);
    }
}

bool isSound(const Situation& situation, const Memory& memory, const World& world) {
    if (situation.leg == Leg::Waiting)
        return world.roadMap() && situation.walk.from.edge &&
               world.roadMap()->network.crossingOn(situation.walk.from.edge);
    if (situation.leg == Leg::Driving)
        return memory.outing.car && memory.outing.parking;
    return !situation.isInTransit() || isSound(memory.passage, situation.leg != Leg::Crossing, world);
}

} // namespace workaday
