#include "analysis/headless_run.h"
#include "analysis/person_history.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

constexpr StatusId kSleep{0};
constexpr StatusId kEat{1};
constexpr StatusId kCompany{2};
constexpr StatusId kWork{3};

DayFigures dayFive(std::vector<std::string> settings) {
    settings.emplace_back("people.count=1500");
    return runHeadless(townWorld(settings), 5).lastDay;
}

TEST(TheDay, NeedsGiveItItsShape) {
    const DayFigures day = dayFive({});
    // In the long run an activity takes growth ÷ relief of the time.
    EXPECT_NEAR(day.shares[kSleep], 0.06 / 0.18, 0.01);
    EXPECT_NEAR(day.shares[kEat], 0.075 / 0.9, 0.003);
    EXPECT_NEAR(day.shares[kCompany], 0.05 / 0.4, 0.005);
    EXPECT_NEAR(day.shares[kWork], 0.15 * 10 / 24 / 0.25, 0.01);
    // The reference implementation's figures.
    EXPECT_NEAR(day.hourly[1][kSleep], 0.63, 0.05);
    EXPECT_NEAR(day.hourly[12][kSleep], 0.03, 0.03);
    EXPECT_NEAR(day.tripsPerPerson, 9.03, 0.35);
    EXPECT_NEAR(day.eventsPerPerson, 37.9, 1.5);
    EXPECT_NEAR(day.departurePeak, 0.11, 0.03);
    EXPECT_GT(day.hourly[11][kWork], 0.5);
    EXPECT_LT(day.hourly[1][kWork], 0.05);
}

TEST(TheDay, HasLittleNightWithoutTheBodyClock) {
    const DayFigures day = dayFive({"needs.fatigue.body_clock=0"});
    EXPECT_NEAR(day.hourly[1][kSleep], 0.37, 0.05);
    EXPECT_NEAR(day.hourly[12][kSleep], 0.17, 0.04);
}

TEST(TheDay, IsIdleWithoutTheBacklog) {
    const DayFigures day = dayFive({"needs.backlog.enabled=false"});
    EXPECT_EQ(day.shares[kWork], 0);
    EXPECT_NEAR(day.shares[kIdleStatus], 0.41, 0.025);
}

TEST(TheDay, IsCutWithAKnifeByTheTimetable) {
    const DayFigures day = dayFive({"people.head=timetable"});
    EXPECT_EQ(day.departurePeak, 1);
    EXPECT_EQ(day.tripsPerPerson, 4);
    EXPECT_EQ(day.eventsPerPerson, 16);
    EXPECT_EQ(day.shares[kCompany], 0);
    EXPECT_NEAR(day.hourly[1][kSleep], 1, 1e-9);
}

TEST(TheDay, IsFlatAtRandom) {
    const DayFigures day = dayFive({"people.head=random"});
    for (const PerStatus<double>& hour : day.hourly)
        EXPECT_NEAR(hour[kSleep], day.shares[kSleep], 0.045);
    EXPECT_NEAR(day.shares[kIdleStatus], 0.2 * (1 - day.shares[kTravelStatus]), 0.015);
}

TEST(DayFigures, AreWorkedOutFromBinsAndTrips) {
    Bin shortBin{at(1, 6, 55), at(1, 7), 10, 1};
    shortBin.shares[kEat] = 1;
    Bin fullBin{at(1, 7), at(1, 7, 10), 30, 3};
    fullBin.shares[kEat] = 0.25F;
    const DayFigures day =
        figuresOfDay(std::array{shortBin, fullBin}, {9 * kMinute, 1 * kMinute, 4 * kMinute, 2 * kMinute}, 10);
    EXPECT_DOUBLE_EQ(day.shares[kEat], 0.5);
    EXPECT_DOUBLE_EQ(day.hourly[5][kEat], 0);
    EXPECT_DOUBLE_EQ(day.hourly[6][kEat], 1);
    EXPECT_DOUBLE_EQ(day.hourly[7][kEat], 0.25);
    EXPECT_DOUBLE_EQ(day.tripsPerPerson, 0.4);
    EXPECT_DOUBLE_EQ(day.eventsPerPerson, 4);
    EXPECT_DOUBLE_EQ(day.departurePeak, 0.3);
    EXPECT_DOUBLE_EQ(day.medianTripMinutes, 3);
}

TEST(PersonHistory, AgreesWithTheWholeCityAtEveryTime) {
    workaday::Run run(town());
    run.advanceTo(at(2, 10));
    run.change(town({"needs.hunger.growth=0.2"}));
    run.advanceTo(at(4, 0));
    const PersonId person(17);
    const PersonHistory history = historyOf(run.record(), person, at(1, 0), at(3, 12, 3));
    EXPECT_EQ(history.samples.front().time, at(1, 6));
    EXPECT_EQ(history.samples.back().time, at(3, 12, 3));
    EXPECT_EQ(history.spells.back().to, at(3, 12, 3));
    ASSERT_GT(history.spells.size(), 30);

    Moment moment = run.record().momentAt(at(1, 6));
    for (const PersonHistory::Sample& sample : history.samples) {
        run.record().seek(moment, sample.time);
        EXPECT_FLOAT_EQ(sample.needs[NeedId(1)], static_cast<float>(moment.person(person).need(NeedId(1))));
    }
    for (const PersonHistory::Spell& spell : history.spells) {
        run.record().seek(moment, spell.to);
        EXPECT_EQ(spell.status, statusOf(moment.situationOf(person)));
    }
}

} // namespace
} // namespace workaday
