#include "base/dice.h"
#include "mind/need_dynamics.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace workaday {
namespace {

Need townNeed(std::string_view name) {
    const Scenario scenario = town();
    return scenario.needs[findNamed(scenario.needs, name)];
}

/// The model as written, in steps of ten seconds.
double inShortSteps(const Need& need, Time from, Time to, double level, NeedDynamics::Conditions conditions) {
    for (Time time = from; time < to; time += 10 * kSecond) {
        const double hour = countOf(timeOfDay(time + 5 * kSecond), kHour);
        const bool grows = need.hours.from < need.hours.to ? hour >= need.hours.from && hour < need.hours.to
                                                           : hour >= need.hours.from || hour < need.hours.to;
        const double sun = std::sin(2 * std::numbers::pi * (hour - 6) / 24);
        const double growth = grows ? need.growth * conditions.growthFactor * (1 - need.bodyClock * sun) : 0;
        level = std::clamp(level + (growth - conditions.relief) / 360, 0.0, 1.0);
    }
    return level;
}

TEST(NeedDynamics, FatigueGainsTheWorkedValues) {
    const NeedDynamics fatigue(townNeed("fatigue"));
    EXPECT_NEAR(fatigue.growthOver({at(1, 18), at(2, 6)}), 1.1325, 5e-5);
    EXPECT_NEAR(fatigue.levelAfter({at(1, 6), at(1, 18)}, 0, {}), 0.3075, 5e-5);
    EXPECT_EQ(fatigue.levelAfter({at(1, 18), at(2, 6)}, 0, {}), 1);
}

TEST(NeedDynamics, KeepsGrowingWhileRelieved) {
    const NeedDynamics hunger(townNeed("hunger"));
    EXPECT_NEAR(hunger.levelAfter({at(1, 12), at(1, 12, 30)}, 0.8, {1.2, 0.9}), 0.8 + (0.09 - 0.9) / 2,
                1e-12);
}

TEST(NeedDynamics, GrowsOnlyWithinItsHours) {
    const NeedDynamics backlog(townNeed("backlog"));
    EXPECT_NEAR(backlog.levelAfter({at(1, 15), at(2, 7)}, 0.1, {}), 0.1 + 2 * 0.15, 1e-12);
}

TEST(NeedDynamics, GrowsByItsCurveAndByAGroupsClock) {
    const Need need{.growth = 0.1, .growthCurve = {{6, 0}, {12, 2}, {18, 0}}};
    EXPECT_NEAR(NeedDynamics(need).growthOver({at(1, 0), at(1, 9)}), 0.1 * 3 * 1 / 2, 1e-12);
    EXPECT_NEAR(NeedDynamics(need).growthOver({at(1, 0), at(2, 0)}), 0.1 * 12 * 2 / 2, 1e-12);
    EXPECT_NEAR(NeedDynamics(need, 12 * kHour).growthOver({at(1, 6), at(1, 21)}), 0.1 * 3 * 1 / 2, 1e-12);
}

TEST(NeedDynamics, RestsAtZeroAndThenRisesAgain) {
    const NeedDynamics need({.growth = 0.3, .relief = 0.2, .hours = {6, 16}});
    // Down to 0 by 01:00, resting until 06:00, then up by 0.1 an hour.
    EXPECT_NEAR(need.levelAfter({at(1, 0), at(1, 12)}, 0.2, {1, 0.2}), 0.6, 1e-12);
}

TEST(NeedDynamics, OneLongStepGivesWhatManyShortStepsGive) {
    for (std::uint64_t trial = 0; trial < 300; ++trial) {
        Dice dice(1, Purpose("needs"), trial);
        const auto opens = static_cast<double>(dice.below(24));
        const Span hours{opens, std::fmod(opens + 1 + static_cast<double>(dice.below(23)), 24)};
        const Need need{.growth = dice.between(0, 0.3),
                        .hours = dice.chance(0.5) ? hours : Span{0, 24},
                        .bodyClock = dice.between(-1, 1)};
        const NeedDynamics::Conditions conditions{dice.between(0.8, 1.2), dice.between(-0.1, 0.25)};
        const Time from = at(3, 0) + static_cast<int>(dice.below(8640)) * 10 * kSecond;
        const Time to = from + (trial % 5 == 0 ? 9 * kDay + 5 * kHour : 12 * kHour);
        const double level = dice.unit();
        EXPECT_NEAR(NeedDynamics(need).levelAfter({from, to}, level, conditions),
                    inShortSteps(need, from, to, level, conditions), 1e-5)
            << "trial " << trial;
    }
}

} // namespace
} // namespace workaday
