#include "base/dice.h"
#include "base/error.h"
#include "base/portable_math.h"
#include "base/sun.h"
#include "base/text.h"
#include "base/time.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

namespace workaday {
namespace {

TEST(Time, ReadsAndWritesDayAndClock) {
    EXPECT_EQ(parseTime("1 00:00").time_since_epoch().count(), 0);
    EXPECT_EQ(parseTime(" 2  8:30 ").time_since_epoch().count(), 117'000'000);
    EXPECT_EQ(formatTime(Time(Duration(117'059'999))), "2 08:30");
}

TEST(Time, RefusesWhatIsNoTime) {
    for (const char* text : {"", "12:00", "0 12:00", "1 24:00", "1 12:60", "1 12", "1 12:00 pm", "-1 12:00",
                             "99999999999 01:00"})
        EXPECT_THROW(parseTime(text), InputError) << text;
}

TEST(Sun, AgreesWithTheLibrarySine) {
    for (double hour = -30; hour < 60; hour += 0.37)
        EXPECT_NEAR(sunHeight(hour), std::sin(2 * std::numbers::pi * (hour - 6) / 24), 1e-13) << hour;
    EXPECT_NEAR(meanSunHeight(6, 18), 2 / std::numbers::pi, 1e-13);
}

TEST(Dice, ScatterIsSplitMix64) {
    // The generator's first output from a state of 0.
    EXPECT_EQ(scatter(0), 0xe220a8397b1dcdafULL);
}

TEST(Dice, EveryPartOfTheKeyMatters) {
    const std::uint64_t drawn = Dice(1, Purpose("a"), 2, 3).bits();
    EXPECT_EQ(Dice(1, Purpose("a"), 2, 3).bits(), drawn);
    EXPECT_NE(Dice(2, Purpose("a"), 2, 3).bits(), drawn);
    EXPECT_NE(Dice(1, Purpose("b"), 2, 3).bits(), drawn);
    EXPECT_NE(Dice(1, Purpose("a"), 3, 3).bits(), drawn);
    EXPECT_NE(Dice(1, Purpose("a"), 2, 4).bits(), drawn);
    EXPECT_NE(Dice(1, Purpose("a"), 3, 2).bits(), drawn);
}

TEST(Dice, FirstDrawsAreEvenAcrossPeople) {
    std::array<int, 10> counts{};
    for (std::uint64_t who = 0; who < 100'000; ++who)
        ++counts.at(Dice(1, Purpose("test"), who).below(10));
    for (const int count : counts)
        EXPECT_NEAR(count, 10'000, 380); // four standard deviations
}

TEST(Text, SuggestsANearWordOrElseListsThem) {
    EXPECT_EQ(suggestInstead("Hungr", {"fatigue", "hunger"}), "did you mean hunger?");
    EXPECT_EQ(suggestInstead("thirst", {"fatigue", "hunger", "social"}), "use fatigue, hunger or social");
}

TEST(PortableMath, AgreesWithTheCLibrary) {
    for (int step = 1; step < 2000; ++step) {
        const double x = step * 0.0173;
        EXPECT_NEAR(exponential(-x) / std::exp(-x), 1, 1e-13);
        EXPECT_NEAR(logarithm(x), std::log(x), 1e-13);
        EXPECT_NEAR(raised(x, 2.5) / std::pow(x, 2.5), 1, 1e-13);
    }
    EXPECT_EQ(raised(0, 0.5), 0);
}

} // namespace
} // namespace workaday
