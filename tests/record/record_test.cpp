#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

/// What the engine itself held at a time.
struct Witness {
    Time time;
    People people;
};

void expectSame(const Moment& moment, const Witness& witness) {
    ASSERT_EQ(moment.time(), witness.time);
    ASSERT_EQ(moment.world().scenario(), witness.people.world().scenario());
    for (const PersonId id : moment.everyone()) {
        const Person replayed = moment.person(id);
        const Person live = witness.people.at(id, witness.time);
        ASSERT_TRUE(replayed.situation() == live.situation()) << formatTime(witness.time);
        ASSERT_EQ(replayed.spot(), live.spot());
        for (const NeedId need : moment.world().scenario().needs.ids())
            ASSERT_EQ(replayed.need(need), live.need(need));
    }
}

/// Runs for some days, turning a knob now and then, and notes the engine's state at random times.
std::vector<Witness> runWithChanges(Run& run, int days, const std::string& budget) {
    const std::string changes[] = {"people.head=needs",        "people.head=random",
                                   "people.head=timetable",    "needs.backlog.enabled=false",
                                   "needs.fatigue.relief=0.1", "people.walk_speed=0.06"};
    Dice dice(1, Purpose("witnesses"));
    std::vector<Witness> witnesses;
    while (dayOf(run.engine().now()) <= days) {
        run.advanceTo(run.engine().now() + durationOf(dice.between(0.01, 3), kHour));
        while (dice.chance(0.15))
            run.change(town({dice.oneOf(changes), budget}));
        witnesses.push_back({run.engine().now(), run.engine().people()});
    }
    return witnesses;
}

TEST(Record, AReplayedMomentEqualsWhatTheEngineHeld) {
    workaday::Run run(town());
    const std::vector<Witness> witnesses = runWithChanges(run, 6, "record.budget=256");
    const Record& record = run.record();
    EXPECT_EQ(record.start(), at(1, 6));

    Moment scrubbed = record.momentAt(record.start());
    for (const Witness& witness : witnesses) {
        expectSame(record.momentAt(witness.time), witness);
        record.replay(scrubbed, witness.time); // never helped by a snapshot
        expectSame(scrubbed, witness);
    }
    Dice dice(1, Purpose("seeks"));
    for (int seek = 0; seek < 60; ++seek) {
        const Witness& witness = witnesses[dice.below(witnesses.size())];
        record.seek(scrubbed, witness.time);
        expectSame(scrubbed, witness);
    }
}

TEST(Record, AReplayedMomentIsTheSameAfterTheRecordHasFolded) {
    workaday::Run run(town({"record.budget=1", "record.disk_budget=0"}));
    Moment stale = run.record().momentAt(at(1, 6));
    const std::vector<Witness> witnesses = runWithChanges(run, 12, "record={budget=1, disk_budget=0}");
    const Record& record = run.record();
    ASSERT_GT(record.start(), at(6, 0));
    EXPECT_EQ(record.momentAt(at(1, 7)).time(), record.start());

    int checked = 0;
    for (const Witness& witness : witnesses) {
        if (witness.time < record.start())
            continue;
        expectSame(record.momentAt(witness.time), witness);
        record.seek(stale, witness.time);
        expectSame(stale, witness);
        ++checked;
    }
    EXPECT_GT(checked, 20);
}

TEST(Record, AMomentWithinAWindowHoldsTheEventsBeforeItAndNoOthers) {
    workaday::Run run(town());
    run.advanceTo(at(2, 12));
    const std::vector<Event> events = eventsUntil(townWorld(), at(2, 12));
    People people(townWorld());
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Time time = events[index].time;
        const bool isChecked = index > 0 && index % 50 == 0 && events[index - 1].time < time;
        if (isChecked)
            for (const Time between : {events[index - 1].time + Duration(1), time})
                expectSame(run.record().momentAt(between), {between, people});
        people.apply(events[index]);
    }
}

TEST(Record, InputsCountAgainstTheBudget) {
    workaday::Run run(town({"record.budget=2", "people.count=0"}));
    std::vector<std::weak_ptr<const World>> worlds;
    for (int turn = 0; turn < 300; ++turn) {
        run.change({{{"needs", "hunger", "body_clock"}, turn / 1000.0 + 0.1}});
        worlds.push_back(run.engine().people().sharedWorld());
        run.advanceTo(run.engine().now() + 5 * kMinute);
    }
    // Each holds a table of 23 kB of its own, and counts 8 kB more.
    EXPECT_NEAR(static_cast<double>(std::ranges::count(worlds, false, &std::weak_ptr<const World>::expired)),
                62, 8);
}

TEST(Record, FoldsNothingWhenItsLastStretchAlonePassesTheMemoryBudget) {
    workaday::Run run(town({"people.count=5000", "record.budget=1"}));
    run.advanceTo(at(3, 0));
    ASSERT_GT(run.record().bytes(), 1 << 20);
    EXPECT_FALSE(run.record().hasFolded());
}

TEST(Record, PastItsMemoryItSpillsToDiskAndFoldsOnlyPastThat) {
    const std::string budget = "record={budget=1, disk_budget=2}";
    workaday::Run run(town({budget}));
    const std::vector<Witness> witnesses = runWithChanges(run, 10, budget);
    const Record early = run.record();
    ASSERT_GT(early.spilledBytes(), 300'000);
    EXPECT_LT(early.bytes(), 1'100'000);
    EXPECT_FALSE(early.hasFolded());

    run.advanceTo(at(34, 0));
    EXPECT_GT(run.record().start(), at(3, 0));
    EXPECT_NEAR(static_cast<double>(run.record().spilledBytes()), 1.8 * (1 << 20), 0.2 * (1 << 20));
    for (const Witness& witness : witnesses) // from files that the run itself has let go of
        expectSame(early.momentAt(witness.time), witness);
}

TEST(Record, GivesBackTheEngineEventsWhole) {
    workaday::Run run(town({"record.budget=1", "record.disk_budget=0"}));
    run.advanceTo(at(9, 0));
    const std::vector<Event> events = eventsUntil(townWorld(), at(9, 0));
    ASSERT_EQ(run.record().events().end(), events.size());
    ASSERT_GT(run.record().firstEvent(), 0);
    for (std::size_t index = run.record().firstEvent(); index < events.size(); ++index)
        ASSERT_TRUE(run.record().events()[index] == events[index]) << index;
}

TEST(Record, StaysWithinItsBudgetEvenWhenNothingHappens) {
    for (const std::string people : {"people.count=100", "people.count=0"}) {
        workaday::Run run(town({"record.budget=1", "record.disk_budget=0", people}));
        for (int day = 2; day <= 100; ++day) {
            run.advanceTo(at(day, 0));
            ASSERT_LE(run.record().bytes(), (1 << 20) + 20'000); // it is trimmed before a step, not after
        }
        EXPECT_GT(run.record().start(), at(50, 0));
        EXPECT_GT(run.record().bytes(), 1 << 19);
        EXPECT_EQ(run.record().binsBetween(at(98, 0), at(99, 0)).front().from, at(98, 0));
    }
}

TEST(Record, ACopyIsUntouchedByWhatTheRunDoesNext) {
    workaday::Run run(town({"record.budget=1", "record.disk_budget=0"}));
    run.advanceTo(at(2, 9));
    const Witness witness{run.engine().now(), run.engine().people()};
    const Record copy = run.record();
    run.advanceTo(at(10, 0));
    expectSame(copy.momentAt(at(10, 0)), witness);
}

TEST(Record, BinsHoldTheMeanOfEachNeed) {
    workaday::Run run(town({"people.growth_spread=0", "clock.start=6.05"}));
    run.advanceTo(at(1, 7));
    const std::vector<Bin> bins = run.record().binsBetween(at(1, 0), at(1, 6, 59));
    ASSERT_EQ(bins.size(), 5);
    EXPECT_EQ(bins.front().from, at(1, 6, 3));
    EXPECT_EQ(bins.back().to, at(1, 6, 50));
    EXPECT_NEAR(bins.back().meanNeeds[NeedId(3)], 0.15 * 47 / 60, 1e-6);
}

TEST(Census, WeighsEachStatusByTheTimeSpentInIt) {
    using enum EventKind;
    const PersonId person(0);
    const ActivityId activity(1);
    const Event events[] = {{at(1, 6, 2), person, {}, activity, Departed},
                            {at(1, 6, 5), person, {}, activity, Arrived},
                            {at(1, 6, 5), person, {}, activity, Started}};
    const std::vector<Situation> idle(2, Situation{.leg = Leg::Idle});
    Census census(idle, at(1, 6));
    EXPECT_FALSE(census.count(events, at(1, 6, 6)));
    const Bin first = census.count({}, at(1, 6, 10)).value();
    EXPECT_EQ(first.events, 3);
    EXPECT_EQ(first.departures, 1);
    EXPECT_FLOAT_EQ(first.shares[kIdleStatus], 12.F / 20);
    EXPECT_FLOAT_EQ(first.shares[kTravelStatus], 3.F / 20);
    EXPECT_FLOAT_EQ(first.shares[statusOf(activity)], 5.F / 20);
    EXPECT_FLOAT_EQ(census.count({}, at(1, 6, 20)).value().shares[statusOf(activity)], 0.5F);
}

} // namespace
} // namespace workaday
