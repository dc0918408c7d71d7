#include "sim/run.h"
#include "support/command_line.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace workaday {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

nlohmann::json runJson(const std::vector<std::string>& settings, const std::string& scenario = "town") {
    std::vector<std::string> arguments{"run", "--days", "2", "--json"};
    for (const std::string& setting : settings)
        arguments.insert(arguments.end(), {"--set", setting});
    arguments.push_back(scenario);
    const Outcome outcome = cli(arguments);
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_EQ(outcome.errors, "");
    return nlohmann::json::parse(outcome.results);
}

TEST(CommandLine, ListsAndChecksTheExamples) {
    EXPECT_THAT(cli({"examples"}).results, AllOf(StartsWith("town "), HasSubstr("300 people")));
    EXPECT_THAT(cli({"check", "town", "--seed", "7"}).results,
                StartsWith("town can run: 300 people, the needs head, seed 7, "));
    EXPECT_THAT(cli({"run", "--help"}).results, HasSubstr("--days"));
}

TEST(CommandLine, JsonHasTheDocumentedFields) {
    const nlohmann::json json = runJson({});
    EXPECT_EQ(json["people"], 300);
    EXPECT_EQ(json["city"]["edges"].get<int>() - json["city"]["nodes"].get<int>(), 224);
    EXPECT_GT(json["city"]["buildings"], 300);
    EXPECT_GT(json["timing"]["build_seconds"], 0);
    EXPECT_GT(json["timing"]["run_seconds"], 0);
    const nlohmann::json& day = json["last_day"];
    for (const char* figure :
         {"trips_per_person", "events_per_person", "departure_peak", "median_trip_minutes"})
        EXPECT_GT(day.at(figure), 0) << figure;

    double total = 0;
    for (const char* status : {"sleep", "eat", "company", "work", "travel", "idle"}) {
        const auto hourly = day["hourly"][status].get<std::vector<double>>();
        ASSERT_EQ(hourly.size(), 24);
        EXPECT_NEAR(std::accumulate(hourly.begin(), hourly.end(), 0.0) / 24, day["shares"][status], 1e-6);
        total += day["shares"][status].get<double>();
    }
    EXPECT_NEAR(total, 1, 1e-6);
}

TEST(CommandLine, GivesTheHashOfARecordedRun) {
    workaday::Run run(town({"seed=3"}));
    run.advanceTo(at(3, 0));
    EXPECT_EQ(runJson({"seed=3"})["hash"], fmt::format("{:016x}", run.engine().hash()));
}

TEST(CommandLine, SumsUpTheDayInWords) {
    EXPECT_THAT(cli({"run", "town", "--days", "3", "--set", "people.head=timetable"}).results,
                AllOf(HasSubstr("Day 3, 00:00 to 24:00"), HasSubstr("company    0.0 %"),
                      HasSubstr("trips per person     4.00"), HasSubstr("100.0 % of people")));
}

TEST(CommandLine, RunsTheSmallestCases) {
    EXPECT_EQ(runJson({"people.count=0"})["last_day"]["trips_per_person"], 0);
    EXPECT_GT(runJson({"people.count=1"})["last_day"]["trips_per_person"], 3);
    EXPECT_GT(runJson({"city.blocks=3"})["last_day"]["shares"]["work"], 0.2);
    EXPECT_EQ(
        runJson({"needs.fatigue.enabled=false", "needs.hunger.enabled=false", "needs.social.enabled=false",
                 "needs.backlog.enabled=false"})["last_day"]["shares"]["idle"],
        1);
}

TEST(CommandLine, RunsAModelThatSharesNoNameWithTheTown) {
    const ScratchFolder folder;
    const std::string path = folder.write("bees.toml", R"(
        base = "empty"
        activities = { rest = {}, forage = {} }
        places.hive = { activity = "rest", role = "home", form = "house", outskirts = 1 }
        places.meadow = { activity = "forage", form = "park", ring = 1 }
        needs.nectar = { activity = "forage", growth = 0.2, relief = 0.8 }
        needs.wings = { activity = "rest", growth = 0.1, relief = 1 })");
    const nlohmann::json shares = runJson({"people.walk_speed=5"}, path)["last_day"]["shares"];
    EXPECT_EQ(shares.size(), 4);
    EXPECT_NEAR(shares["forage"], 0.2 / 0.8, 0.02);
    EXPECT_NEAR(shares["rest"], 0.1 / 1, 0.02);
    for (const std::string head : {"people.head=timetable", "people.head=random"})
        EXPECT_EQ(runJson({head}, path)["people"], 300);
}

TEST(CommandLine, BadInputExitsWithTwoAndSaysWhy) {
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{}, "name a command: examples, parameters, check, run"},
        {{"rnu", "town"}, "did you mean run?"},
        {{"run"}, "SCENARIO is required"},
        {{"run", "absent.toml"}, "absent.toml: no such file"},
        {{"run", "town", "--fast"}, "--fast"},
        {{"run", "town", "--days", "0"}, "--days: cannot be 0; use a whole number from 1 to 100000"},
        {{"run", "town", "--days", "two"}, "--days: cannot be two"},
        {{"run", "town", "--seed", "-4"}, "--seed: seed: cannot be -4"},
        {{"check", "town", "--set", "city.block=9"},
         "--set: city.block: unknown key; did you mean city.blocks?"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = cli(arguments);
        EXPECT_EQ(outcome.exitCode, 2) << message;
        EXPECT_EQ(outcome.results, "");
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
}

TEST(CommandLine, FailsWhenTheResultsCannotBeWritten) {
    std::ostream broken(nullptr);
    std::ostringstream errors;
    EXPECT_EQ(runCommandLine({"examples"}, {broken, errors}), 1);
    EXPECT_THAT(errors.str(), HasSubstr("could not be written"));
}

} // namespace
} // namespace workaday
