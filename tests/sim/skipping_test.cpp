#include "base/error.h"
#include "base/threads.h"
#include "scenario/reader.h"
#include "sim/engine.h"
#include "sim/mean_needs.h"
#include "support/scenes.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace workaday {
namespace {

/// Live values only, so that any two of one base can follow each other in a run.
Scenario variedScenario(const std::string& base, Dice& dice) {
    std::vector<Setting> settings{{"people.count=60"}, {"city.blocks=8"}};
    const auto maybe = [&](const std::string& setting) {
        if (dice.chance(0.4))
            settings.push_back({setting});
    };
    const std::array scorers{"town", "considerations", "deltas"};
    settings.push_back({fmt::format("heads.needs.scorer={}", dice.oneOf(scorers))});
    maybe(fmt::format("heads.needs.commitment={}", dice.between(0, 0.5)));
    maybe(fmt::format("heads.needs.habit={}", dice.between(-0.3, 0.3)));
    maybe(fmt::format("heads.needs.satisfied={}", dice.between(0, 0.3)));
    maybe(fmt::format("heads.needs.think_every={}", dice.between(6, 90)));
    maybe("heads.needs.choose_among=3");
    maybe(fmt::format("people.walk_speed={}", dice.between(0.06, 1.5)));
    maybe(fmt::format("needs.hunger.threshold_curve=[[3, 1.4], [{}, 0.3], [20, 1]]", dice.between(8, 16)));
    maybe(fmt::format("needs.fatigue.relief={}", dice.between(0.05, 0.3)));
    maybe("needs.social.enabled=false");
    maybe(fmt::format("activities.eat.relief.social={}", dice.between(-0.2, 0.6)));
    maybe(fmt::format("activities.work.relief.fatigue={}", dice.between(-0.1, 0.1)));
    maybe(fmt::format("places.restaurant.hours=[{}, 21]", 7 + dice.below(5)));
    maybe("places.office.hours=[22, 14]");
    if (dice.chance(0.1))
        settings.push_back({"people.head=timetable"});
    return loadScenario(base, settings);
}

std::shared_ptr<const World> variedWorld(int seed, Dice& dice) {
    return std::make_shared<const World>(variedScenario(seed % 2 == 0 ? "town" : "campus", dice));
}

void expectSameState(const Engine& one, const Engine& other) {
    ASSERT_EQ(one.checkpoint().wakeUps, other.checkpoint().wakeUps);
    ASSERT_EQ(one.people().situations(), other.people().situations());
    ASSERT_EQ(one.people().stampedNeeds(), other.people().stampedNeeds());
}

TEST(Skipping, GivesTheEventsCheckpointsAndEffortOfThinkingEveryThought) {
    for (int seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed, Purpose("skipping"));
        const auto world = variedWorld(seed, dice);
        std::uint64_t heard = 0;
        Engine thinking(world, [&](const People&, const Person&, const Intention&) { ++heard; });
        Engine skipping(world);
        while (skipping.now() < at(4, 0)) {
            ASSERT_TRUE(std::ranges::equal(skipping.step(), thinking.step()));
            ASSERT_EQ(skipping.effort().decisions, heard);
            if (dice.chance(0.005)) {
                ASSERT_NO_FATAL_FAILURE(expectSameState(skipping, thinking));
            }
            if (dice.chance(0.0003))
                thinking.change(
                    skipping.change(variedScenario(seed % 2 == 0 ? "town" : "campus", dice)).world);
        }
    }
}

TEST(Skipping, SparesSeveralThoughtsAPersonAtNight) {
    Engine engine(townWorld());
    while (engine.now() < at(2, 2))
        engine.step();
    const Checkpoint checkpoint = engine.checkpoint();
    std::size_t spared = 0;
    for (const PersonId id : engine.world().population().ids()) {
        const Person person = engine.people().at(id, engine.now());
        std::vector<Time> thoughts{checkpoint.wakeUps[id]};
        if (!person.situation().isWalking())
            headOf(person).foresee(person, at(2, 12), thoughts);
        spared += thoughts.size() - 1;
    }
    EXPECT_GT(spared, 2 * engine.world().population().size());
}

TEST(MeanNeeds, AreTheMeansOfEachPersonsLevels) {
    for (int seed = 0; seed < 12; ++seed) {
        Dice dice(seed, Purpose("means"));
        for (Engine engine(variedWorld(seed, dice)); engine.now() < at(3, 0); engine.step()) {
            if (!dice.chance(0.003))
                continue;
            const PerNeed<float> means = meanNeeds(engine.people(), engine.now());
            for (const NeedId need : engine.world().scenario().needs.ids()) {
                double sum = 0;
                for (const PersonId id : engine.world().population().ids())
                    sum += engine.people().at(id, engine.now()).need(need);
                ASSERT_NEAR(means[need], sum / 60, 1e-7) << seed;
            }
        }
    }
}

TEST(Threads, RunningOnGivesWhatSteppingGives) {
    const auto world = townWorld({"people.count=20000", "heads.needs={think_every=5, think_spread=2}"});
    std::vector<Event> events;
    withThreads(3, [&] {
        Engine engine(world);
        Time heardUntil = engine.now();
        for (const Time end : {at(1, 7), at(1, 7), at(1, 9)})
            engine.runUntil(end, [&](std::span<const Event> window, Time until) {
                EXPECT_EQ(until, heardUntil += kWindow);
                events.insert(events.end(), window.begin(), window.end());
            });
        EXPECT_EQ(heardUntil, at(1, 9));
        const auto stop = [](std::span<const Event>, Time) { throw InputError("stopped"); };
        EXPECT_THROW(engine.runUntil(at(1, 10), stop), InputError);
    });
    EXPECT_TRUE(events == eventsUntil(world, at(1, 9)));
}

} // namespace
} // namespace workaday
