// The fair and the egg hunts, whose behaviour is written wholly in rules.
#include "analysis/why/explanation.h"
#include "base/threads.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "record/rule_details.h"
#include "scenario/reader.h"
#include "sim/rules/director.h"
#include "sim/run.h"
#include "support/direct_fair.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

#include <set>

namespace workaday {
namespace {

std::shared_ptr<const World> example(const std::string& name, const std::vector<std::string>& texts = {}) {
    std::vector<Setting> settings;
    settings.reserve(texts.size());
    for (const std::string& text : texts)
        settings.push_back({text});
    return std::make_shared<const World>(loadScenario(name, settings));
}

double tallyOf(const Engine& engine, const std::string& name) {
    const std::vector<Tally>& tallies = engine.people().commons()->tallies;
    const auto found = std::ranges::find(tallies, name, &Tally::name);
    return found == tallies.end() ? -1 : found->total;
}

const rules::Relation& tableOf(const Engine& engine, const std::string& name) {
    const rules::Machine& machine = engine.director()->machine();
    return machine.table(machine.program().find(name));
}

TEST(StateFair, FillsUpStaysFullAndVisitsEveryKindOfStall) {
    Engine engine(example("state-fair"));
    const auto inside = [&] {
        return 5000 - std::ranges::count(engine.people().situations(), Leg::Absent, &Situation::leg);
    };
    const auto runUntil = [&](Time end) { engine.runUntil(end, [](std::span<const Event>, Time) {}); };
    runUntil(engine.now() + 1000 * kSecond);
    EXPECT_EQ(inside(), 1000);
    runUntil(engine.now() + 4010 * kSecond);
    EXPECT_GE(tallyOf(engine, "admitted"), 5000);
    while (engine.now() < at(1, 15)) {
        ASSERT_GE(inside(), 4990) << formatTime(engine.now());
        runUntil(engine.now() + 10 * kMinute);
    }
    EXPECT_GT(tallyOf(engine, "left"), 0);
    EXPECT_NEAR(tallyOf(engine, "admitted") - tallyOf(engine, "left"), static_cast<double>(inside()), 3);
    std::set<std::string> visited;
    for (const PlaceId place : engine.world().city().places.ids())
        if (engine.people().commons()->places[place].visits > 0)
            visited.insert(engine.world().kindOf(place).name);
    EXPECT_THAT(visited, testing::ElementsAre("food", "game", "ride", "shop", "stage", "toilet"));
}

TEST(StateFair, ChoosesAsTheFormulaDoesAndLosesOnlyThoseWhoHaveRunOut) {
    Engine engine(example("state-fair", {"people.count=250"}));
    const DirectFair direct(engine.world());
    ASSERT_EQ(direct.offerCount(), 367);
    People before = engine.people();
    const auto lowestSupply = [&](PersonId person, Time time) {
        double lowest = 100;
        before.at(person, time).forEachNeed([&](NeedId, double level) {
            lowest = std::min(lowest, 100 * (1 - level));
        });
        return lowest;
    };
    std::size_t selections = 0;
    for (Time now = engine.now(); now < at(2, 3); now = engine.now()) {
        const std::span events = engine.tick();
        const rules::Relation& choices = tableOf(engine, "choice");
        for (std::size_t row = 0; row < choices.size(); ++row, ++selections) {
            const PersonId person(static_cast<std::size_t>(choices.column(0)[row]));
            ASSERT_EQ(choices.column(1)[row], cellOf(direct.choose(before.at(person, now))))
                << formatTime(now);
        }
        for (const PersonId person :
             now == floorTo(now, 10 * kMinute) ? engine.world().population().ids() : IdRange<PersonId>(0))
            ASSERT_TRUE(before.situationOf(person).leg == Leg::Absent || lowestSupply(person, now) > 0 ||
                        engine.people().situationOf(person).leg == Leg::Absent);
        for (const Event& event : events) {
            if (event.kind == EventKind::Ordered && orderIn(event).isToLeave) {
                ASSERT_EQ(lowestSupply(event.person, now), 0);
                ASSERT_TRUE(before.situationOf(event.person).stamped > now - kSecond ||
                            lowestSupply(event.person, now - kSecond) > 0);
            }
        }
        for (const Event& event : events)
            before.apply(event);
    }
    EXPECT_GT(selections, 40'000);
    EXPECT_GT(tallyOf(engine, "left"), 5);
}

TEST(StateFair, HasOneHashOnAnyThreadsAndAcrossSavingWithTimersRunning) {
    const std::shared_ptr<const World> world =
        example("state-fair", {"options.entries.number=100", "options.throttle.number=60"});
    const Time end = at(1, 9, 25);
    workaday::Run whole(world);
    whole.advanceTo(end);
    withThreads(4, [&] {
        workaday::Run first(world);
        first.advanceTo(at(1, 9, 10));
        first.takeCheckpoint();
        first.advanceTo(at(1, 9, 13));
        ASSERT_GT(tableOf(first.engine(), "milling").size(), 1000);
        const ScratchFolder folder;
        saveRun(first.record(), folder.pathOf("fair.workaday"));
        const Record opened = openRun(folder.pathOf("fair.workaday")).record;
        EXPECT_EQ(opened.checkpoint(1)->rules, first.record().checkpoint(1)->rules);
        workaday::Run rest(opened, opened.end());
        rest.advanceTo(end);
        EXPECT_FALSE(rest.hasStrayed());
        EXPECT_EQ(rest.engine().hash(), whole.engine().hash());
        EXPECT_EQ(rest.engine().checkpoint().rules, whole.engine().checkpoint().rules);
        EXPECT_EQ(rest.record().binsBetween(Time(), end), whole.record().binsBetween(Time(), end));
    });
}

TEST(StateFair, ThrottlesSelectionsAndServesTheLongestWaitingFirst) {
    Engine engine(example("state-fair",
                          {"people.count=100", "options.entries.number=20", "options.throttle.number=2"}));
    std::vector<Time> entries;
    for (int tick = 0; tick < 55; ++tick) {
        engine.tick();
        const rules::Relation& choices = tableOf(engine, "choice");
        ASSERT_LE(choices.size(), 2);
        for (std::size_t row = 0; row < choices.size(); ++row)
            entries.push_back(engine.people()
                                  .commons()
                                  ->standingOf(PersonId(static_cast<std::size_t>(choices.column(0)[row])))
                                  .movedIn);
    }
    EXPECT_EQ(entries.size(), 100);
    EXPECT_TRUE(std::ranges::is_sorted(entries));
}

TEST(StateFair, ExplainsAChoiceByItsRuleWithItsRivals) {
    workaday::Run run(example("state-fair", {"people.count=40"}));
    run.advanceTo(at(1, 9, 40));
    const std::optional<Thought> thought = thoughtBefore(run.record(), PersonId(7), run.record().end());
    ASSERT_TRUE(thought.has_value());
    const Explanation explanation = explain(thought.value_or(Thought{run.engine().people()}));
    EXPECT_TRUE(explanation.thought.isFaithful);
    EXPECT_THAT(explanation.summary, testing::HasSubstr("367"));
    ASSERT_GT(explanation.options.size(), 4);
    EXPECT_TRUE(explanation.options.front().isChosen);
    const Moment chose = run.record().momentAt(explanation.thought.time - kSecond);
    EXPECT_EQ(explanation.chosen().intention.destination.place,
              DirectFair(chose.world()).choose(chose.person(PersonId(7))));
}

struct Hunt {
    std::map<PlaceId, int> finds;
    /// By anyone.
    int repeatedSearches = 0;
    int messagesToOne = 0;
    double hidden = 0;
    double found = 0;
    double minutes = 0;
};

Hunt hunt(const std::string& strategy, int seed) {
    Engine engine(
        example("egg-hunt", {"options.strategy.choice=" + strategy, "seed=" + std::to_string(seed)}));
    Hunt outcome;
    std::set<PlaceId> searched;
    while (tallyOf(engine, "hunt_minutes") == 0 && engine.now() < at(2, 0)) {
        for (const Event& event : engine.step()) {
            if (event.kind != EventKind::Said)
                continue;
            const std::string words = wordsOf(event, engine.world(), {});
            if (words.starts_with("Found an egg"))
                ++outcome.finds[event.place];
            if (words.starts_with("Found an egg") || words.starts_with("Nothing at"))
                outcome.repeatedSearches += searched.insert(event.place).second ? 0 : 1;
            outcome.messagesToOne += speechIn(event).listener ? 1 : 0;
        }
    }
    outcome.hidden = tallyOf(engine, "eggs_hidden");
    outcome.found = tallyOf(engine, "eggs_found");
    outcome.minutes = tallyOf(engine, "hunt_minutes");
    return outcome;
}

TEST(EggHunt, FindsEveryEggOnceOnDayOneByEveryStrategy) {
    std::map<std::string, int> repeats;
    std::map<std::string, int> taunts;
    for (const char* strategy : {"free", "observant", "stalker", "sharing", "optimised", "divided"}) {
        for (int seed = 1; seed <= 3; ++seed) {
            const Hunt outcome = hunt(strategy, seed);
            EXPECT_EQ(outcome.hidden, 20) << strategy << seed;
            EXPECT_EQ(outcome.found, 20) << strategy << seed;
            EXPECT_EQ(outcome.finds.size(), 20) << strategy << seed;
            EXPECT_THAT(outcome.finds, testing::Each(testing::Pair(testing::_, 1))) << strategy << seed;
            repeats[strategy] += outcome.repeatedSearches;
            taunts[strategy] += outcome.messagesToOne;
        }
    }
    EXPECT_LT(repeats["observant"], repeats["free"]);
    EXPECT_LT(repeats["sharing"], repeats["observant"]);
    EXPECT_EQ(repeats["optimised"], 0);
    EXPECT_EQ(repeats["divided"], 0);
    EXPECT_GT(taunts["stalker"], 10);
    EXPECT_EQ(taunts["free"], 0);
}

TEST(EggHunt, IsWonFasterByTheOptimisedTeamThanByFreeRivals) {
    double team = 0;
    double rivals = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        const Hunt together = hunt("optimised", seed);
        const Hunt apart = hunt("free", seed);
        EXPECT_EQ(together.found, together.hidden) << seed;
        EXPECT_EQ(apart.found, apart.hidden) << seed;
        team += together.minutes;
        rivals += apart.minutes;
    }
    EXPECT_GT(team, 0);
    EXPECT_LT(team, 0.6 * rivals);
}

} // namespace
} // namespace workaday
