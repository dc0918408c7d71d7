// What must hold of any engine between two windows, whatever its scenario and its inputs have been.
#pragma once

#include "sim/engine.h"

#include <gtest/gtest.h>

#include <set>

namespace workaday {

inline void expectSoundLift(const Engine& engine, PersonId id) {
    const Commons& commons = *engine.people().commons();
    ASSERT_TRUE(commons.standingOf(id).bank);
    const Bank& bank = commons.banks[commons.standingOf(id).bank];
    auto found = std::ranges::count(bank.waiting, id, &Passenger::person);
    bool isBusy = false;
    for (const Car& car : bank.cars) {
        found += std::ranges::count(car.riders, id, &Passenger::person);
        isBusy = isBusy || car.until >= engine.now();
    }
    ASSERT_EQ(found, 1);
    ASSERT_TRUE(isBusy) << "no car of their lift is doing anything";
}

/// Their leg will end, and the commons have them where they are.
inline void expectNotLost(const Engine& engine, const Person& person, Duration longestOnRoads) {
    const Situation& situation = person.situation();
    const World& world = engine.world();
    const Duration held = engine.now() - situation.since;
    ASSERT_GE(held, Duration(0));
    ASSERT_FALSE(world.city().walks.edges[person.spot().edge].isClosed && situation.isWalking());
    if (const Standing* standing = person.standing()) {
        ASSERT_EQ(standing->isAbsent, situation.leg == Leg::Absent);
        ASSERT_EQ(standing->line, situation.leg == Leg::Queueing ? situation.place : PlaceId());
        ASSERT_TRUE(!standing->seat || (situation.leg == Leg::Doing && standing->seat == situation.place));
        ASSERT_TRUE(standing->happiness() >= 0 && standing->happiness() <= 1) << standing->happiness();
    }
    switch (situation.leg) {
    case Leg::Walking:
    case Leg::Crossing:
    case Leg::Climbing: ASSERT_GE(situation.arrival() + kWindow, engine.now()); break;
    case Leg::Calling:
    case Leg::Riding: expectSoundLift(engine, person.id()); break;
    case Leg::Queueing: ASSERT_LE(countOf(held, kMinute), world.scenario().people.patience.to); break;
    case Leg::Waiting:
    case Leg::Driving: ASSERT_LE(held, longestOnRoads); break;
    case Leg::Absent:
        ASSERT_TRUE(!person.standing()->awaitsHome || person.standing()->isOutside ||
                    person.particulars().isHomeless);
        break;
    case Leg::Idle:
    case Leg::Doing: break;
    }
}

/// Not at the instant of an input, to which nobody has answered yet.
inline void expectSound(const Engine& engine, Duration longestOnRoads) {
    std::set<VehicleId> vehicles;
    const Fleet fleet = engine.streets() ? engine.streets()->save() : Fleet();
    for (const auto* list : {&fleet.driving, &fleet.joining})
        for (const Vehicle& vehicle : *list)
            ASSERT_TRUE(vehicles.insert(vehicle.id).second);
    for (const PersonId id : engine.world().population().ids()) {
        const Person person = engine.people().at(id, engine.now());
        bool areInRange = true;
        person.forEachNeed(
            [&](NeedId, double level) { areInRange = areInRange && level >= 0 && level <= 1; });
        EXPECT_TRUE(areInRange);
        EXPECT_EQ(person.situation().leg == Leg::Driving, vehicles.contains(carOf(id)));
        expectNotLost(engine, person, longestOnRoads);
        ASSERT_FALSE(testing::Test::HasFailure())
            << "person " << id.index() << " on leg " << static_cast<int>(person.situation().leg) << " since "
            << formatTime(person.situation().since) << ", at " << formatTime(engine.now());
    }
    if (const Commons* commons = engine.people().commons()) {
        ASSERT_EQ(commons->totals.roads.collisions, 0U) << formatTime(engine.now());
        for (const PlaceState& place : commons->places)
            ASSERT_TRUE(place.parked >= 0 && place.wear >= 0 && place.wear <= 1);
    }
}

inline void expectSame(const People& one, const People& other) {
    EXPECT_TRUE(one.situations() == other.situations());
    EXPECT_TRUE(one.stampedNeeds() == other.stampedNeeds());
    EXPECT_TRUE(one.visits() == other.visits());
    EXPECT_TRUE(one.memories() == other.memories());
    ASSERT_EQ(one.commons() == nullptr, other.commons() == nullptr);
    EXPECT_TRUE(!one.commons() || *one.commons() == *other.commons());
    EXPECT_TRUE(one.world().city() == other.world().city());
}

} // namespace workaday
