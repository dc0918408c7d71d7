#include "routing/router.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <map>

namespace workaday {
namespace {

const std::string kHeads[] = {"people.head=needs", "people.head=timetable", "people.head=random"};

std::map<PersonId, std::vector<Event>> byPerson(const std::vector<Event>& events) {
    std::map<PersonId, std::vector<Event>> lives;
    for (const Event& event : events)
        lives[event.person].push_back(event);
    return lives;
}

std::size_t countWith(const Engine& engine, StatusId status) {
    std::size_t count = 0;
    for (const PersonId person : engine.world().population().ids())
        count += statusOf(engine.people().situationOf(person)) == status ? 1 : 0;
    return count;
}

TEST(Engine, TheSameScenarioGivesTheSameHashHoweverTheRunIsCut) {
    for (const std::string& head : kHeads) {
        workaday::Run whole(town({head}));
        whole.advanceTo(at(3, 0));
        for (int seed = 0; seed < 3; ++seed) {
            workaday::Run cut(town({head, "record.budget=1"}));
            Dice dice(seed, Purpose("cuts"));
            for (Time time = at(1, 6); time < at(3, 0);) {
                time = std::min(at(3, 0), time + durationOf(dice.unit(), seed == 0 ? kMinute : 5 * kHour));
                cut.advanceTo(time);
                cut.record().momentAt(time - kHour).person(PersonId(0)).spot();
            }
            EXPECT_EQ(cut.engine().hash(), whole.engine().hash()) << head;
        }
    }
}

// A change here changes users' results. It is right only as the correction of a wrong one.
TEST(Engine, TheTownKeepsItsHashesFromBuildToBuild) {
    std::vector<std::uint64_t> hashes;
    for (const std::string& head : kHeads) {
        workaday::Run run(town({head}));
        run.advanceTo(at(6, 0));
        hashes.push_back(run.engine().hash());
    }
    EXPECT_EQ(hashes,
              (std::vector<std::uint64_t>{0xbc5cae593365825f, 0xf3e8512c9cab370b, 0x97416680e5e36c4e}));
}

TEST(Engine, AChangeThatAHeadDoesNotReadLeavesItsEventsAlone) {
    const std::pair<std::string, std::string> cases[] = {{kHeads[0], "heads.random.idle_chance=0.5"},
                                                         {kHeads[1], "needs.backlog.enabled=false"},
                                                         {kHeads[2], "needs.backlog.enabled=false"}};
    for (const auto& [head, unread] : cases) {
        workaday::Run plain(town({head}));
        workaday::Run changed(town({head}));
        for (int turn = 0; turn < 10; ++turn) {
            changed.advanceTo(at(1, 11, 55) + turn * kMinute);
            changed.change(turn % 2 == 0 ? town({head, unread}) : town({head}));
        }
        plain.advanceTo(at(1, 15));
        changed.advanceTo(at(1, 15));
        EXPECT_EQ(changed.engine().hash(), plain.engine().hash()) << head;
    }
}

TEST(Engine, TheHashFollowsTheModelAndNotThePicture) {
    const auto hashOf = [](const std::vector<std::string>& settings,
                           const std::vector<std::string>& fromNoon) {
        workaday::Run run(town(settings));
        run.advanceTo(at(1, 12));
        run.change(town(fromNoon));
        run.advanceTo(at(2, 0));
        return run.engine().hash();
    };
    const std::uint64_t plain = hashOf({}, {});
    EXPECT_EQ(hashOf({}, {"people.avoidance=1"}), plain);
    EXPECT_NE(hashOf({"seed=2"}, {"seed=2"}), plain);
    EXPECT_NE(hashOf({}, {"people.walk_speed=0.1501"}), plain);
}

TEST(Engine, EventsComeInOrderAndMarkOnlyChanges) {
    using enum EventKind;
    const std::multimap<EventKind, EventKind> mayFollow{
        {Idle, Departed},     {Idle, Started},     {Departed, Departed},
        {Departed, Arrived},  {Arrived, Started},  {Started, Finished},
        {Finished, Departed}, {Finished, Started}, {Finished, Idle}};
    for (const std::string& head : kHeads) {
        // At the fast pace a walk can begin and end within one window.
        for (const std::string pace : {"people.walk_speed=0.15", "people.walk_speed=10"}) {
            const std::vector<Event> events = eventsUntil(townWorld({head, pace}), at(4, 0));
            ASSERT_TRUE(std::ranges::is_sorted(events, {}, &Event::time));
            for (const auto& [person, life] : byPerson(events)) {
                Event last{.place = life.front().place, .kind = Idle};
                for (const Event& event : life) {
                    const auto [first, end] = mayFollow.equal_range(last.kind);
                    ASSERT_TRUE(
                        std::any_of(first, end, [&](auto pair) { return pair.second == event.kind; }));
                    ASSERT_TRUE(event.kind == Departed || event.place == last.place);
                    ASSERT_TRUE(event.kind != Arrived || event.time == last.time + last.walk.duration);
                    ASSERT_TRUE((last.kind != Arrived && last.kind != Finished) || event.time == last.time);
                    ASSERT_FALSE(last.kind == Finished && event.kind == Started &&
                                 event.activity == last.activity);
                    last = event;
                }
            }
        }
    }
}

TEST(Engine, AWalkerTurnsOnTheWayWhenAnotherNeedTakesOver) {
    // Hunger starts at 0.3 and gains 1.2 an hour: on offer from 06:15, and beating any other score by 06:35.
    // The backlog stays at 0.5. At this pace the office is over an hour away for most.
    const auto world =
        townWorld({"people.walk_speed=0.05", "people.growth_spread=0", "needs.fatigue.enabled=false",
                   "needs.social.enabled=false", "needs.backlog.start=[0.5, 0.5]", "needs.backlog.growth=0",
                   "needs.hunger.start=[0.3, 0.3]", "needs.hunger.growth=1.2", "heads.needs.walk_cost=0.01"});
    int turns = 0;
    for (const auto& [person, life] : byPerson(eventsUntil(world, at(1, 9)))) {
        const Event& first = life.front();
        if (first.time >= at(1, 6, 15) || first.walk.duration < 75 * kMinute)
            continue;
        const Event& turn = life.at(1);
        EXPECT_EQ(first.place, world->population().particularsOf(person).workplace);
        ASSERT_EQ(turn.kind, EventKind::Departed);
        EXPECT_EQ(world->kindOf(turn.place).name, "restaurant");
        EXPECT_GE(turn.time - first.time, 25 * kMinute);
        EXPECT_LE(turn.time - first.time, 70 * kMinute);

        // The new walk starts where the old one had got to.
        const double pace = 0.05 * world->population().particularsOf(person).paceFactor;
        const auto metresTo = [&](PlaceId place) {
            return metresOf(world->router().length(turn.walk.from, world->city().places[place].door));
        };
        EXPECT_NEAR(metresTo(world->population().particularsOf(person).home),
                    pace * countOf(turn.time - first.time, kSecond), 0.01);
        EXPECT_NEAR(metresTo(turn.place), pace * countOf(turn.walk.duration, kSecond), 0.01);
        ++turns;
    }
    EXPECT_GT(turns, 20);
}

TEST(Engine, AWalkerWithNothingBetterWalksOn) {
    const auto world = townWorld({"people.walk_speed=0.05", "needs.fatigue.enabled=false",
                                  "needs.social.enabled=false", "needs.hunger.enabled=false"});
    int longWalks = 0;
    for (const auto& [person, life] : byPerson(eventsUntil(world, at(1, 14)))) {
        EXPECT_EQ(life.at(1).kind, EventKind::Arrived);
        longWalks += life.front().walk.duration > 35 * kMinute ? 1 : 0;
    }
    EXPECT_GT(longWalks, 100);
}

TEST(Engine, ALiveChangeKeepsTheClockAndThePeople) {
    workaday::Run run(town());
    run.advanceTo(at(2, 11));
    const People before = run.engine().people();
    const StatusId work(3);
    ASSERT_GT(countWith(run.engine(), work), 100);

    run.change(town({"needs.backlog.enabled=false"}));
    EXPECT_EQ(run.engine().now(), at(2, 11));
    for (const PersonId id : before.world().population().ids()) {
        const Person now = run.engine().people().at(id, at(2, 11));
        EXPECT_EQ(now.spot(), before.at(id, at(2, 11)).spot());
        EXPECT_NEAR(now.need(NeedId(1)), before.at(id, at(2, 11)).need(NeedId(1)), 1e-6);
        EXPECT_EQ(now.need(NeedId(3)), 0);
    }
    run.advanceTo(at(2, 11, 1));
    EXPECT_EQ(countWith(run.engine(), work), 0);

    run.change(town({"needs.backlog.enabled=false", "people.head=timetable"}));
    run.advanceTo(at(2, 17));
    EXPECT_EQ(countWith(run.engine(), work), 300);
    EXPECT_THROW(run.change(town({"seed=2"})), std::logic_error);
}

TEST(Agenda, KeepsAWakeUpThatIsManyTurnsOfTheRingAway) {
    Agenda agenda;
    agenda.add({at(9, 3) + kSecond, PersonId(0)});
    agenda.add({at(1, 3), PersonId(1)});
    std::vector<std::pair<Time, PersonId>> woken;
    std::vector<WakeUp> due;
    for (Time window = at(1, 0); window < at(12, 0); window += kWindow) {
        agenda.takeDue(window, kWindow, due);
        for (const WakeUp& wakeUp : due)
            woken.emplace_back(window, wakeUp.person);
    }
    EXPECT_EQ(woken, (std::vector{std::pair(at(1, 3), PersonId(1)), std::pair(at(9, 3), PersonId(0))}));
}

} // namespace
} // namespace workaday
