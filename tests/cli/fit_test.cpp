#include "analysis/fit/fit.h"
#include "analysis/fit/target.h"
#include "scenario/reader.h"
#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

using testing::HasSubstr;
using Json = nlohmann::json;

/// The hourly means that `run` gives for 6,000 people, as a target.
std::string dayOf(const std::string& scenario, const std::vector<std::string>& activities) {
    const Json hourly =
        Json::parse(cli({"run", scenario, "--json", "--seed", "900", "--set", "people.count=6000"})
                        .results)["last_day"]["hourly"];
    std::string text = "time";
    for (const std::string& activity : activities)
        text += ',' + activity;
    for (int hour = 0; hour < 24; ++hour) {
        text += fmt::format("\n{}:00-{}:00", hour, hour + 1);
        for (const std::string& activity : activities)
            text += fmt::format(",{}", hourly[activity][hour].get<double>());
    }
    return text;
}

DayTable targetOf(const std::string& text) {
    return readTarget(text, "target", baseScenario());
}

constexpr const char* kHidden =
    "[needs.fatigue]\ngrowth = 0.045\nbody_clock = 0.6\n[needs.hunger]\ngrowth = 0.11\n"
    "[needs.backlog]\nthreshold = 0.6\ngrowth = 0.12\n";

TEST(Fit, ComesWithinAPointOfADayMadeFromHiddenParametersUnaided) {
    const ScratchFolder folder;
    const std::string target = dayOf(folder.write("hidden.toml", kHidden), {"sleep", "eat", "work"});
    const Outcome outcome = cli({"fit", "town", "--target", folder.write("day.csv", target), "--rounds", "6",
                                 "--json", "--out", folder.pathOf("fitted.toml")});
    ASSERT_EQ(outcome.errors, "");
    const Json result = Json::parse(outcome.results);
    EXPECT_GT(result["error_before"], 4);
    EXPECT_LT(result["error_after"], 1);
    // The file gives that day under `run` too, with people who still decide by their needs.
    EXPECT_LT(
        errorOf(targetOf(dayOf(folder.pathOf("fitted.toml"), {"sleep", "eat", "work"})), targetOf(target)),
        1);
    EXPECT_EQ(loadScenario(folder.pathOf("fitted.toml")).people.head, HeadKind::Needs);
}

TEST(Fit, ChangesOnlyWhatIsFreeAndKeepsWithinItsBounds) {
    const ScratchFolder folder;
    const std::string target =
        folder.write("day.csv", dayOf(folder.write("hidden.toml", kHidden), {"eat", "sleep"}));
    const std::string mine = folder.write("mine.toml", "# Mine\n[needs.fatigue]\nbody_clock = 0.6\n");
    const Outcome outcome = cli({"fit", mine, "--target", target, "--free", "needs.hunger.growth", "--free",
                                 "needs.fatigue.growth=0.05:0.08", "--rounds", "6", "--out", mine});
    EXPECT_THAT(outcome.results, HasSubstr("on 40 seeds that the search never saw"));
    EXPECT_THAT(bytesOf(mine), HasSubstr("# Mine"));
    Scenario fitted = loadScenario(mine);
    EXPECT_NEAR(std::exchange(fitted.needs[NeedId(1)].growth, 0.075), 0.11, 0.01);
    EXPECT_EQ(std::exchange(fitted.needs[NeedId(0)].growth, 0.06), 0.05);
    EXPECT_EQ(fitted.needs, loadScenario("town", {{"needs.fatigue.body_clock=0.6"}}).needs);
}

TEST(Fit, GivesTheSameOnAnyNumberOfThreadsAndCanBeAppliedElsewhere) {
    const Scenario scenario =
        readScenario("fit.rounds = 2\nfit.free = ['groups.no_job.share=0:0.9']", "test");
    const DayTable target = targetOf("time,work\n11:00,0.4\n");
    const FitOutcome outcome = fitDay(scenario, target, {.threads = 1});
    EXPECT_EQ(fitDay(scenario, target, {.threads = 3}).fitted, outcome.fitted);
    EXPECT_LT(outcome.errorAfter, outcome.errorBefore - 5);

    Scenario edited = scenario;
    edited.seed = 5;
    applyFit(edited, outcome);
    EXPECT_EQ(edited.groups, outcome.fitted.groups);
    EXPECT_EQ(edited.groups[GroupId(0)].growth.of("backlog"), 0);
    EXPECT_EQ(edited.seed, 5);
}

TEST(Fit, EndsWithinItsBoundsEvenIfTheScenarioWasCloser) {
    const Scenario scenario =
        readScenario("fit.rounds = 1\nfit.free = ['needs.hunger.growth=0.2:0.3']", "test");
    EXPECT_GE(fitDay(scenario, targetOf("time,eat\n0:00-24:00,0.083\n"), {}).fitted.needs[NeedId(1)].growth,
              0.2);
}

TEST(Fit, ATimeIsAnInstantAndARangeTheMeanOverIt) {
    // By the timetable everyone is asleep until 08:00, and then leaves for a walk of at most an hour.
    const DayTable day =
        measureDay(loadScenario("town", {{"people.head=timetable"}, {"people.count=4000"}}),
                   targetOf("time,sleep\n7:59,0\n8:01,0\n7:30-8:10,0\n23:30-0:30,0\n"), {}, [](double) {});
    EXPECT_THAT(day.columns.at(0).shares,
                testing::Pointwise(testing::DoubleNear(1e-9), {0.75, 1.0, 0.0, 1.0}));
}

TEST(Fit, FinishingEarlyKeepsTheBestSoFar) {
    const FitOutcome outcome =
        fitDay(readScenario("fit.free = ['needs.hunger.growth']", "test"),
               targetOf("time,eat\n0:00-24:00,0.15\n"), {}, [](const FitProgress& progress) {
                   return progress.round < 2 ? FitOrder::GoOn : FitOrder::FinishNow;
               });
    EXPECT_LT(outcome.runs, 400);
    EXPECT_LT(outcome.errorAfter, outcome.errorBefore - 1);
}

TEST(Fit, BadInputIsRefusedAndNothingIsLost) {
    const ScratchFolder folder;
    const std::string target = folder.write("day.csv", "time,eat\n7:00,0.2\n");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"needs.hunger.grwth", "did you mean needs.hunger.growth?"},
        {"needs.hunger.growth=0.2:0.1", "is empty"},
        {"needs.hunger.threshold=0:2", "from 0 to 1"},
        {"people.head", "cannot change this"}};
    for (const auto& [free, message] : cases) {
        const Outcome outcome =
            cli({"fit", "town", "--target", target, "--free", free, "--out", folder.pathOf("out.toml")});
        EXPECT_EQ(outcome.exitCode, 2);
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
    EXPECT_THAT(cli({"fit", "town", "--target", target, "--out", target}).errors, HasSubstr("would be lost"));
    EXPECT_THAT(cli({"fit", "town", "--out", folder.pathOf("out.toml")}).errors, HasSubstr("--target"));
    EXPECT_EQ(namesIn(folder.pathOf("")), std::set<std::string>{"day.csv"});
}

TEST(Fit, TheExampleWeekdayIsCloseToItsSurvey) {
    const std::string survey = WORKADAY_SOURCE_DIR "/../shared/data/time-use/japan-2021-weekday.csv";
    if (!std::filesystem::exists(survey))
        GTEST_SKIP() << "the survey is not part of the project, and is not at " << survey;
    const Scenario weekday = loadScenario("weekday");
    const DayTable target = loadTarget(survey, weekday);
    EXPECT_LT(errorOf(measureDay(weekday, target, {}, [](double) {}), target), 1);
}

} // namespace
} // namespace workaday
