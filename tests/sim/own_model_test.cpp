// Runs of models other than the town's.
#include "analysis/headless_run.h"
#include "base/error.h"
#include "scenario/edit.h"
#include "scenario/validation.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

constexpr StatusId kSleeping{0};
constexpr StatusId kEating{1};
constexpr StatusId kWorking{3};

DayFigures fifthDay(const std::vector<std::string>& settings) {
    return runHeadless(townWorld(settings), 5).lastDay;
}

/// The share of meals, after a person's first, that are at the restaurant of their last.
double loyalty(const std::string& habit) {
    std::map<PersonId, PlaceId> last;
    double meals = 0;
    double returns = 0;
    for (const Event& event : eventsUntil(townWorld({"heads.needs.habit=" + habit}), at(5, 0))) {
        if (event.kind != EventKind::Finished || statusOf(event.activity) != kEating)
            continue;
        meals += last.contains(event.person) ? 1 : 0;
        returns += std::exchange(last[event.person], event.place) == event.place ? 1 : 0;
    }
    return returns / meals;
}

TEST(OwnModel, AnActivityTakesTheTimeThatItsNeedsRatesImply) {
    // Work adds 0.3 of hunger for each of its 6 hours to the day's 1.8, and eating relieves 0.9 an hour.
    EXPECT_NEAR(fifthDay({"activities.work.relief.hunger=-0.3"}).shares[kEating] * 24, 3.6 / 0.9, 0.25);
}

// The hashes are those that the program built from commit 74be73c gives. They hold for as long as format 1.
TEST(OwnModel, FilesOfTheFirstReleaseGiveTheSameRuns) {
    const std::pair<std::uint64_t, std::vector<std::string>> runs[] = {
        {0xddc14f0fe60f1e65,
         {"needs.thirst={activity='eat', growth=0.12, threshold=0.9, relief=0.5}",
          "needs.snack={activity='eat', threshold=0.3}"}},
        {0x87053a7e95be3292, {"needs.hunger.enabled=false", "needs.nap={activity='sleep', enabled=false}"}},
        {0xf3e8512c9cab370b, {"people.head=timetable", "needs.thirst={activity='eat'}"}},
        {0xd3b99fe5dcf3cf80,
         {"places.villa={activity='company', role='home', form='house', outskirts=0.3}",
          "places.mill={activity='eat', role='workplace', ring=0.3}"}},
        {0x3c8372286d86a13c,
         {"heads.needs={walk_cost=0, commitment=0}", "needs.social.growth=0.5",
          "needs.thirst={activity='eat', growth=0.5, relief=0.6}"}},
        {0x63927886aadd94eb, {"needs.social.relief=0"}},
        {0x90eb4dce971949d0,
         {"heads.needs.walk_cost=0", "needs.fatigue.activity=company", "needs.fatigue.growth=0.3",
          "needs.social.activity=sleep", "needs.social.growth=0.3", "needs.hunger.growth=0.5"}},
    };
    for (const auto& [hash, settings] : runs)
        EXPECT_EQ(runHeadless(townWorld(settings), 5).hash, hash) << settings.front();
}

TEST(OwnModel, AGroupLivesByItsOwnRatesClockAndHead) {
    EXPECT_EQ(fifthDay({"groups.all={share=1, growth.backlog=0}"}).shares[kWorking], 0);
    const DayFigures night = fifthDay({"groups.all={share=1, shift=12}"});
    EXPECT_NEAR(night.hourly[13][kSleeping], 0.63, 0.1); // as the town at 01:00
    EXPECT_LT(night.hourly[0][kSleeping], 0.1);

    const DayFigures mixed = fifthDay({"groups.clerks={share=0.4, head='timetable'}"});
    EXPECT_NEAR(mixed.departurePeak, 0.4 + 0.6 * 0.08, 0.05);
}

TEST(OwnModel, HabitBringsPeopleBackAndBoredomSendsThemElsewhere) {
    const double indifferent = loyalty("0");
    EXPECT_GT(loyalty("0.2"), indifferent + 0.02);
    EXPECT_LT(loyalty("-0.2"), indifferent / 4);
}

TEST(OwnModel, EveryScorerKeepsTheTownsNeedsMet) {
    for (const std::string scorer : {"considerations", "deltas"}) {
        const DayFigures day = fifthDay({"heads.needs.scorer=" + scorer});
        EXPECT_NEAR(day.shares[kSleeping], 0.06 / 0.18, 0.03) << scorer;
        EXPECT_NEAR(day.shares[kEating], 0.075 / 0.9, 0.01) << scorer;
    }
}

TEST(OwnModel, NobodyStaysAtAPlaceThatHasClosed) {
    for (const std::string head : {"needs", "timetable", "random"}) {
        const DayFigures day = fifthDay({"people.head=" + head, "places.office.hours=[10, 15]"});
        for (std::size_t hour = 0; hour < 24; ++hour)
            if (hour != 12) { // lunch, by the timetable
                EXPECT_EQ(day.hourly[hour][kWorking] > 0, hour >= 10 && hour < 15) << head << " at " << hour;
            }
    }
}

TEST(OwnModel, TheRecordOfAnyModelUnderAnyLiveChangesAgreesWithItsEngine) {
    for (int seed = 0; seed < 25; ++seed) {
        Dice dice(seed, Purpose("models"));
        Scenario scenario = town();
        std::optional<workaday::Run> run;
        for (int change = 0; change < 120; ++change) {
            Scenario changed = scenario;
            try {
                changeAnyhow(changed, dice);
            } catch (const InputError&) {
                continue;
            }
            changed.people.count = 20;
            changed.city.blocks = 6;
            if (findProblem(changed) || (run && impactOfChange(scenario, changed) == Applies::Restart))
                continue;
            scenario = changed;
            if (run)
                run->change(scenario);
            else if (change > 70)
                run.emplace(scenario);
            if (run)
                run->advanceTo(run->engine().now() + 2 * kHour);
        }
        const Moment moment = run.value().record().momentAt(run->engine().now());
        for (const PersonId id : moment.everyone()) {
            const Person replayed = moment.person(id);
            const Person live = run->engine().people().at(id, moment.time());
            ASSERT_EQ(replayed.situation(), live.situation()) << seed;
            ASSERT_EQ(replayed.outlook().levels, live.outlook().levels) << seed;
            ASSERT_TRUE(std::ranges::equal(replayed.visits(), live.visits())) << seed;
        }
    }
}

} // namespace
} // namespace workaday
