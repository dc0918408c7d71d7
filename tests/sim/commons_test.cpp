#include "analysis/why/explanation.h"
#include "base/threads.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "sim/run.h"
#include "support/auditor.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

std::string setting(std::string_view key, std::size_t value) {
    return fmt::format("{}={}", key, value);
}

/// Tight places and small lifts, under every head.
Scenario crampedTower(std::size_t seed) {
    Dice dice(static_cast<std::int64_t>(seed), Purpose("cramped"));
    constexpr std::array kHeads{"routine", "needs", "timetable", "random"};
    return highrise(
        {setting("seed", seed), setting("people.count", 150 + dice.below(200)),
         fmt::format("groups.residents.head={}", kHeads[seed % kHeads.size()]),
         "needs.hunger={activity=\"eat\", growth=0.1, relief=2}", "timetable.noon={at=12, activity=\"eat\"}",
         "timetable.night={at=19, activity=\"sleep\"}", setting("towers.highrise.count", 1 + dice.below(2)),
         setting("places.restaurant.capacity", 1 + dice.below(3)),
         setting("places.restaurant.longest_line", dice.below(5)), setting("places.cafe.capacity", 1),
         setting("places.office.capacity", 1 + dice.below(3)), setting("places.cinema.capacity", 10),
         setting("connectors.low.capacity", 1 + dice.below(4)),
         setting("connectors.high.cars", 1 + dice.below(3)),
         setting("connectors.express.capacity", 2 + dice.below(4)), "happiness.leave_after=1",
         "upkeep.vacancy=1", "places.office.wear=0.2"});
}

Edit anyLiveEdit(Dice& dice) {
    const auto whole = [&](std::size_t least, std::size_t count) {
        return static_cast<double>(least + dice.below(count));
    };
    const std::string lift = dice.oneOf(std::array{"low", "high", "express", "sky"});
    const std::string verb = dice.chance(0.5) ? "queue" : "sit";
    const std::array<Edit, 11> edits{{
        {{"connectors", lift, "open"}, dice.chance(0.5)},
        {{"connectors", lift, "cars"}, whole(1, 5)},
        {{"connectors", lift, "capacity"}, whole(1, 9)},
        {{"connectors", lift, "tile"}, whole(10, 130)},
        {{"connectors", "low", "levels"}, Span{whole(1, 10), whole(20, 30)}},
        {{"floors", "food court", "wall"}, whole(0, 100)},
        {{"places", "restaurant", "capacity"}, whole(0, 4)},
        {{"places", "restaurant", "hours"}, Span{whole(6, 7), whole(13, 10)}},
        {{"groups", "commuters", "head"}, std::string(dice.oneOf(std::array{"same", "needs", "random"}))},
        {{"one_offs", "commuter's lunch", "at"}, whole(9, 6)},
        {{"scripts", "get lunch", "steps"},
         std::vector<std::string>{"remember eat", "go target", verb, "do eat"}},
    }};
    return dice.oneOf(edits);
}

/// With a live change about every two hours.
void runWithEdits(workaday::Run& run, Time end,
                  const std::function<void(std::span<const Event>)>& hear = {}) {
    while (run.engine().now() < end && !testing::Test::HasFatalFailure()) {
        const std::span events = run.step();
        if (hear)
            hear(events);
        Dice dice(run.engine().world().scenario().seed, Purpose("edits"),
                  static_cast<std::uint64_t>(run.engine().now().time_since_epoch().count()));
        if (dice.below(720) == 0)
            run.change(std::vector{anyLiveEdit(dice)});
    }
}

TEST(Commons, NoPlaceOrLiftIsOverfullEverySeatIsGivenBackAndNobodyIsLost) {
    std::uint64_t refused = 0;
    std::uint64_t movedIn = 0;
    for (std::size_t seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        workaday::Run run(crampedTower(seed));
        Auditor auditor(run.engine().world());
        runWithEdits(run, at(4, 6), [&](std::span<const Event> events) {
            auditor.hear(events, run.engine().world());
            if (timeOfDay(run.engine().now()) % kHour == Duration(0))
                auditor.expectAgreement(run.engine(), 6 * kHour);
        });
        ASSERT_FALSE(HasFatalFailure());
        EXPECT_GT(auditor.seatsTaken(), 1000);
        EXPECT_GT(auditor.rides(), 500);
        refused += run.engine().people().commons()->totals.refused;
        movedIn += run.engine().people().commons()->totals.movedIn;
    }
    EXPECT_GT(refused, 1000);
    EXPECT_GT(movedIn, 50);
}

TEST(Threads, GiveOneRunInACityWithCommons) {
    const auto hashOn = [](int threads) {
        std::uint64_t hash = 0;
        withThreads(threads, [&] {
            // With no spread, thousands decide and claim in the same instant.
            workaday::Run run(highrise({"people.count=9000", "spans.\"commuter at work\".spread=0",
                                        "one_offs.\"commuter's lunch\"={at=9, spread=0}"}));
            runWithEdits(run, at(1, 11));
            EXPECT_GT(run.engine().people().commons()->totals.refused, 100);
            hash = run.engine().hash();
        });
        return hash;
    };
    const std::uint64_t alone = hashOn(1);
    for (const int threads : {2, 3, 8})
        EXPECT_EQ(hashOn(threads), alone) << threads << " threads";
}

TEST(Commons, ASavedRunGoesOnAsAnUnbrokenOneAndItsMomentsAreTheEnginesState) {
    const ScratchFolder folder;
    for (std::size_t seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        workaday::Run whole(crampedTower(seed));
        runWithEdits(whole, at(2, 12, 20 + static_cast<int>(seed)));
        const People then = whole.engine().people();
        saveRun(whole.record(), folder.pathOf("tower.workaday"));
        runWithEdits(whole, at(4, 1));

        const OpenedRun opened = openRun(folder.pathOf("tower.workaday"));
        ASSERT_EQ(opened.shortfall, "");
        ASSERT_GT(opened.record.lastCheckpoint(), 2);
        EXPECT_EQ(opened.record.latestWorld()->city(), whole.engine().world().city());
        const Moment moment = opened.record.momentAt(opened.record.end());
        EXPECT_TRUE(*moment.people().commons() == *then.commons());
        EXPECT_TRUE(moment.people().memories() == then.memories());
        EXPECT_TRUE(moment.people().situations() == then.situations());
        EXPECT_TRUE(opened.record.binsBetween(at(1, 0), at(2, 12)) ==
                    whole.record().binsBetween(at(1, 0), at(2, 12)));

        workaday::Run resumed(opened.record, opened.record.end());
        EXPECT_FALSE(resumed.hasStrayed());
        runWithEdits(resumed, at(4, 1));
        EXPECT_EQ(resumed.engine().hash(), whole.engine().hash());
    }
}

TEST(Commons, AnyoneCanBeAskedWhyAtAnyTime) {
    for (std::size_t seed = 0; seed < 4; ++seed) {
        workaday::Run run(crampedTower(seed));
        runWithEdits(run, at(3, 12));
        Dice dice(1, Purpose("asking"), seed);
        for (int asked = 0; asked < 60; ++asked) {
            const PersonId person(dice.below(run.engine().world().population().size()));
            const Time time = at(1, 12) + durationOf(dice.unit(), 2 * kDay);
            const Explanation why = explain(thoughtBefore(run.record(), person, time).value());
            SCOPED_TRACE(why.summary);
            EXPECT_TRUE(why.thought.isFaithful);
            EXPECT_EQ(std::ranges::count(why.options, true, &Explanation::Option::isChosen), 1);
        }
    }
}

TEST(Commons, ArriveInARunningTownWithTheFirstLimitAndCountThoseAlreadySeated) {
    workaday::Run run(town({"people.count=3000"}));
    run.advanceTo(at(1, 12, 3));
    ASSERT_EQ(run.engine().people().commons(), nullptr);
    const auto eating =
        std::ranges::count(run.engine().people().situations(), ActivityId(1), &Situation::doing);
    run.change(std::vector<Edit>{{{"places", "restaurant", "capacity"}, 1.0}});
    int seated = 0;
    for (const PlaceId place : run.engine().world().city().places.ids())
        if (run.engine().world().kindOf(place).name == "restaurant")
            seated += run.engine().people().commons()->places[place].seated;
    EXPECT_EQ(seated, eating);
    run.advanceTo(at(1, 20));
    EXPECT_GT(run.engine().people().commons()->totals.refused, 100);
    EXPECT_TRUE(*run.record().momentAt(at(1, 20)).people().commons() == *run.engine().people().commons());
    for (std::size_t person = 0; person < 5; ++person)
        EXPECT_TRUE(thoughtBefore(run.record(), PersonId(person), at(1, 13)).value().isFaithful);
}

} // namespace
} // namespace workaday
