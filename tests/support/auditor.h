// Checks a run with commons from its events alone, keeping books of its own.
#pragma once

#include "record/details.h"
#include "sim/engine.h"

#include <gtest/gtest.h>

#include <deque>
#include <map>

namespace workaday {

class Auditor {
public:
    explicit Auditor(const World& world)
        : last_(world.population().size()), seats_(world.population().size()),
          cars_(world.population().size()), seated_(world.city().places.size()),
          lines_(world.city().places.size()) {
        for (const PersonId person : last_.ids())
            if (world.startsOutside(person) || world.population().particularsOf(person).isHomeless)
                last_[person].kind = EventKind::MovedOut;
    }

    /// After an input, which can add places, and take people off floors that have gone without an event.
    void noteInput(const Engine& engine) {
        const World& world = engine.world();
        seated_.growTo(world.city().places.size());
        lines_.growTo(world.city().places.size());
        for (const PersonId person : last_.ids()) {
            const Situation& situation = engine.people().situationOf(person);
            if (situation.leg == Leg::Crossing && situation.since == engine.now()) {
                last_[person].kind = EventKind::Departed;
                if (const std::optional<CarKey> left = std::exchange(cars_[person], std::nullopt))
                    --loads_[*left];
            }
            // Seats count from when a run first has commons, and by what is offered then.
            if (!hasCommons_ && situation.leg == Leg::Doing) {
                if (const PlaceId seat = std::exchange(seats_[person], {}))
                    --seated_[seat];
                if (world.offersAt(situation.place)[situation.activity.index()])
                    ++seated_[seats_[person] = situation.place];
            }
        }
        hasCommons_ = engine.people().commons() != nullptr;
    }

    void hear(std::span<const Event> events, const World& world) {
        for (const Event& event : events) {
            ASSERT_GE(event.time, std::exchange(now_, event.time));
            if (event.kind == EventKind::CarLeft || event.kind == EventKind::CarStopped)
                moves_[keyOf(passageIn(event))] = event;
            if (!beginsLeg(event.kind))
                continue;
            checkSequence(event);
            checkSeats(event, world);
            checkLifts(event, world);
            ASSERT_FALSE(testing::Test::HasFatalFailure())
                << formatTime(event.time) << ", person " << event.person.index();
            last_[event.person] = event;
        }
    }

    /// The engine's books agree with these, and nobody has waited for the city for longer than that.
    void expectAgreement(const Engine& engine, Duration longestHold) const {
        const Commons& commons = *engine.people().commons();
        IdVector<PlaceId, int> reserved(seated_.size());
        for (const PersonId person : last_.ids()) {
            const Situation& situation = engine.people().situationOf(person);
            if (const PlaceId place = commons.standingOf(person).reservation) {
                ++reserved[place];
                ASSERT_TRUE(situation.isOnTheWay() && situation.place == place);
            }
            if (situation.leg > Leg::Doing && situation.leg != Leg::Absent) {
                ASSERT_LE(engine.now() - situation.since, longestHold) << "person " << person.index();
            }
        }
        for (const PlaceId place : seated_.ids()) {
            ASSERT_EQ(commons.places[place].seated, seated_[place]);
            ASSERT_EQ(commons.places[place].reserved, reserved[place]);
            ASSERT_TRUE(std::ranges::equal(commons.places[place].line, lines_[place]));
        }
    }

    int seatsTaken() const { return seatsTaken_; }
    int rides() const { return rides_; }

private:
    using CarKey = std::tuple<TowerId, ConnectorId, int>;

    static CarKey keyOf(const Passage& passage) { return {passage.tower, passage.connector, passage.car}; }

    /// Each leg follows from the one before, and in a tower begins where that one ended.
    void checkSequence(const Event& event) const {
        using enum EventKind;
        const Event& last = last_[event.person];
        ASSERT_EQ(last.kind == Started, event.kind == Finished);
        ASSERT_EQ(last.kind == MovedOut, event.kind == MovedIn);
        if (isLegOfTrip(event.kind) || event.kind == Arrived) {
            ASSERT_TRUE(last.kind == Departed || isLegOfTrip(last.kind));
            ASSERT_EQ(last.place, event.place);
        }
        if (last.kind >= Crossed && last.kind <= Boarded && event.kind >= Crossed && event.kind <= Boarded) {
            ASSERT_EQ(passageIn(event).from, last.kind == Called ? passageIn(last).from : passageIn(last).to);
        }
    }

    void checkSeats(const Event& event, const World& world) {
        if (const PlaceId seat = std::exchange(seats_[event.person], {}))
            --seated_[seat];
        if (const Event& last = last_[event.person]; last.kind == EventKind::Queued) {
            if (event.kind == EventKind::Started) {
                ASSERT_EQ(lines_[last.place].front(), event.person) << "someone jumped the line";
            }
            std::erase(lines_[last.place], event.person);
        }
        if (event.kind == EventKind::Queued) {
            lines_[event.place].push_back(event.person);
            ASSERT_LE(std::ssize(lines_[event.place]), world.kindOf(event.place).longestLine);
        }
        if (event.kind != EventKind::Started || !world.offersAt(event.place)[event.activity.index()])
            return;
        seats_[event.person] = event.place;
        ++seatsTaken_;
        const int capacity = world.kindOf(event.place).capacity;
        ASSERT_TRUE(++seated_[event.place] <= capacity || capacity == 0);
    }

    void expectOpenAt(const CarKey& car, int floor) {
        const Event& move = moves_[car];
        ASSERT_EQ(move.kind, EventKind::CarStopped);
        ASSERT_EQ(carMoveIn(move).to, floor);
        ASSERT_LT(now_, move.time + move.walk.duration);
    }

    void checkLifts(const Event& event, const World& world) {
        if (const std::optional<CarKey> left = std::exchange(cars_[event.person], std::nullopt)) {
            --loads_[*left];
            expectOpenAt(*left, passageIn(last_[event.person]).to.floor);
        }
        if (event.kind != EventKind::Boarded)
            return;
        const Passage passage = passageIn(event);
        cars_[event.person] = keyOf(passage);
        ++rides_;
        expectOpenAt(keyOf(passage), passage.from.floor);
        ASSERT_LE(++loads_[keyOf(passage)], world.scenario().connectors[passage.connector].capacity);
    }

    Time now_;
    IdVector<PersonId, Event> last_;
    IdVector<PersonId, PlaceId> seats_;
    IdVector<PersonId, std::optional<CarKey>> cars_;
    IdVector<PlaceId, int> seated_;
    IdVector<PlaceId, std::deque<PersonId>> lines_;
    std::map<CarKey, Event> moves_;
    std::map<CarKey, int> loads_;
    bool hasCommons_ = false;
    int seatsTaken_ = 0;
    int rides_ = 0;
};

} // namespace workaday
