#include "analysis/sweep/sweep_folder.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <csignal>
#include <thread>

namespace workaday {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Its first run fails, since the shares of its groups come to more than 1, and so do the others with that
/// value.
const Arguments kSmall{"sweep",     "town",
                       "--set",     "people.count=30",
                       "--set",     "groups.a.share=0.5",
                       "--set",     "groups.b.share=0.1",
                       "--vary",    "groups.b.share=0.9,0.2",
                       "--vary",    "people.head=needs,random",
                       "--repeats", "3",
                       "--days",    "2"};

class Sweep : public testing::Test {
protected:
    Outcome sweep(const Arguments& arguments, const std::string& out) const {
        return cli(arguments + Arguments{"--out", folder.pathOf(out)});
    }
    Outcome merge(const Arguments& shares) const {
        Arguments arguments{"merge"};
        for (const std::string& share : shares)
            arguments.push_back(folder.pathOf(share));
        return sweep(arguments, "merged");
    }
    std::map<std::string, std::string> filesIn(const std::string& out) const {
        std::map<std::string, std::string> files;
        for (const std::string& name : namesIn(folder.pathOf(out)))
            files[name] = bytesOf(folder.pathOf(out + '/' + name));
        return files;
    }
    std::vector<CsvRow> rowsOf(const std::string& name) const { return readCsv(folder.pathOf(name)); }

    ScratchFolder folder;
};

nlohmann::json runWithJson(const Arguments& arguments) {
    return nlohmann::json::parse(cli(Arguments{"run", "--json"} + arguments).results);
}

TEST_F(Sweep, MergedSharesAreTheWholeSweepByteForByte) {
    for (const Arguments& sampling :
         {Arguments{}, {"--sampling", "sobol", "--samples", "4", "--repeats", "1"}}) {
        Arguments arguments = kSmall;
        if (!sampling.empty())
            arguments = Arguments{"sweep",
                                  "town",
                                  "--days",
                                  "2",
                                  "--set",
                                  "people.count=30",
                                  "--vary",
                                  "needs.hunger.growth=0.05:0.1",
                                  "people.walk_speed=0.1:1"} +
                        sampling;
        std::filesystem::remove_all(folder.pathOf("all"));
        ASSERT_EQ(sweep(arguments + Arguments{"--threads", "1"}, "all/whole").exitCode, 0);
        for (const std::string share : {"1", "2", "3", "4", "5"})
            ASSERT_EQ(sweep(arguments + Arguments{"--shard", share + "/5", "--threads", "3"}, "all/" + share)
                          .exitCode,
                      0);
        std::filesystem::remove_all(folder.pathOf("merged"));
        ASSERT_EQ(merge({"all/4", "all/2", "all/5", "all/1", "all/3"}).exitCode, 0);
        EXPECT_EQ(filesIn("merged"), filesIn("all/whole"));
        EXPECT_TRUE(filesIn("merged").contains(sampling.empty() ? "differences.csv" : "sensitivity.csv"));
    }
}

TEST_F(Sweep, TooManyVariationsAreToldTheTrueLimit) {
    for (const std::size_t count : {33, 201}) {
        const Arguments arguments = Arguments{"sweep", "town", "--vary"} + Arguments(count, "seed=1,2");
        EXPECT_THAT(sweep(arguments, "many").errors, HasSubstr("at most 32"));
    }
}

TEST_F(Sweep, OneThatWasKilledGoesOnToTheSameFiles) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    // The child runs this test anew, and must find the same folder.
    setenv("WORKADAY_KILLED_SWEEP", folder.pathOf("killed").c_str(), 0);
    const std::string killed = std::getenv("WORKADAY_KILLED_SWEEP");
    const Arguments arguments{"sweep", "town", "--vary", "needs.hunger.growth=0.05:0.1:4", "--repeats", "10"};
    const auto sweepUntilKilled = [&] {
        std::filesystem::remove(folder.pathOf(""));
        const std::jthread killer([&] {
            for (std::error_code missing;; std::this_thread::yield())
                if (const auto bytes = std::filesystem::file_size(killed + "/results.jsonl", missing);
                    !missing && bytes > 10'000)
                    std::raise(SIGKILL);
        });
        cli(arguments + Arguments{"--threads", "1", "--out", killed});
    };
    EXPECT_EXIT(sweepUntilKilled(), testing::KilledBySignal(SIGKILL), "");
    unsetenv("WORKADAY_KILLED_SWEEP");
    ASSERT_FALSE(filesIn("killed").contains("runs.csv"));
    std::ofstream(killed + "/results.jsonl", std::ios::app) << R"({"run":39,"hash":"00","val)";

    EXPECT_THAT(sweep(arguments, "killed").results, HasSubstr("of the 40 runs were done before"));
    sweep(arguments, "whole");
    EXPECT_EQ(filesIn("killed"), filesIn("whole"));
}

TEST_F(Sweep, ARowsValuesAndSeedGiveItsFiguresWithRun) {
    const Arguments sampled{"needs.hunger.growth", "people.count", "people.head"};
    ASSERT_EQ(sweep({"sweep", "town", "--seed", "7", "--sampling", "latin", "--samples", "3", "--repeats",
                     "2", "--days", "2", "--vary", "needs.hunger.growth=0.03:0.2", "people.count=20:60",
                     "people.head=needs,random"},
                    "out")
                  .exitCode,
              0);
    const std::vector<CsvRow> rows = rowsOf("out/runs.csv");
    ASSERT_EQ(rows.size(), 6);
    EXPECT_EQ(rows[3].at("seed"), "8");
    for (const CsvRow& row : rows) {
        Arguments arguments{folder.pathOf("out/experiment.toml"), "--days", "2", "--seed", row.at("seed")};
        for (const std::string& key : sampled)
            arguments = arguments + Arguments{"--set", key + '=' + row.at(key)};
        const nlohmann::json run = runWithJson(arguments);
        EXPECT_EQ(run["hash"], row.at("hash"));
        EXPECT_EQ(numberIn(row, "shares.eat"), run["last_day"]["shares"]["eat"]);
        EXPECT_EQ(numberIn(row, "hourly.sleep.03"), run["last_day"]["hourly"]["sleep"][3]);
        EXPECT_EQ(numberIn(row, "median_trip_minutes"), run["last_day"]["median_trip_minutes"]);
        EXPECT_EQ(numberIn(row, "city.buildings"), run["city"]["buildings"]);
    }
}

TEST_F(Sweep, AWarmUpIsLeftOutOfTheDaysAndOfTheTotals) {
    const std::string scenario =
        folder.write("busy.toml", "[people]\ncount = 60\n[places.restaurant]\ncapacity = 1\n");
    ASSERT_EQ(sweep({"sweep", scenario, "--days", "4", "--warm-up", "2"}, "out").exitCode, 0);
    const CsvRow row = rowsOf("out/runs.csv").at(0);
    const auto upTo = [&](const char* days) { return runWithJson({scenario, "--days", days}); };
    const nlohmann::json second = upTo("2");
    const nlohmann::json third = upTo("3");
    const nlohmann::json fourth = upTo("4");
    const auto tripsOf = [](const nlohmann::json& run) {
        return run["last_day"]["trips_per_person"].get<double>();
    };
    EXPECT_NEAR(numberIn(row, "trips_per_person"), (tripsOf(third) + tripsOf(fourth)) / 2, 1e-6);
    EXPECT_GT(second["places"]["visits"], 0);
    EXPECT_EQ(numberIn(row, "places.visits"),
              fourth["places"]["visits"].get<double>() - second["places"]["visits"].get<double>());
    EXPECT_EQ(numberIn(row, "places.longest_queue"), fourth["places"]["longest_queue"]);
    EXPECT_EQ(numberIn(row, "places.visits"),
              runWithJson({scenario, "--days", "4", "--warm-up", "2"})["after_warm_up"]["places.visits"]);
}

TEST_F(Sweep, TalliesAreFigures) {
    const Arguments small{"state-fair", "--days", "1", "--set", "people.count=20", "--set", "city.stalls=40"};
    ASSERT_EQ(sweep(Arguments{"sweep"} + small, "out").exitCode, 0);
    const double admitted = runWithJson(small)["tallies"]["admitted"];
    EXPECT_GT(admitted, 0);
    EXPECT_EQ(numberIn(rowsOf("out/runs.csv").at(0), "tallies.admitted"), admitted);
}

TEST_F(Sweep, AFailedRunIsARowWithItsErrorAndTheSummaryHasTheRest) {
    const Outcome outcome = sweep(kSmall, "out");
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("6 of 12 runs failed"));
    const std::vector<CsvRow> runs = rowsOf("out/runs.csv");
    EXPECT_THAT(runs.at(0).at("error"), HasSubstr("share"));
    EXPECT_EQ(runs[0].at("shares.eat"), "");

    const std::vector<CsvRow> summary = rowsOf("out/summary.csv");
    ASSERT_EQ(summary.size(), 4);
    EXPECT_EQ(summary[0].at("failed"), "3");
    double sum = 0;
    for (const std::size_t run : {6, 7, 8})
        sum += numberIn(runs.at(run), "shares.eat");
    EXPECT_NEAR(numberIn(summary[2], "shares.eat.mean"), sum / 3, 1e-7);
    EXPECT_NEAR(numberIn(summary[2], "shares.eat.high"),
                sum / 3 + 4.302653 * numberIn(summary[2], "shares.eat.sd") / std::sqrt(3), 1e-6);
}

TEST_F(Sweep, BadInputIsRefusedBeforeAnythingIsWritten) {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--vary", "needs.hungr.growth=1,2"}, "did you mean hunger?"},
        {{"--vary", "people.cont=1,2"}, "did you mean people.count?"},
        {{"--vary", "people.count=5:1:3"}, "is empty"},
        {{"--vary", "people.count=1:5:0"}, "is empty"},
        {{"--vary", "people.count="}, "a value is missing"},
        {{"--vary", "people.count"}, "a value is missing"},
        {{"--vary", "people.count=1:5"}, "FROM:TO:COUNT"},
        {{"--vary", "people.count=1:3:5"}, "only 3 whole numbers"},
        {{"--vary", "people.car_share=0:1:0.1"}, "count is 0.1"},
        {{"--vary", "people.car_share=0,2"}, "from 0 to 1"},
        {{"--vary", "people.head=needs,needs"}, "listed twice"},
        {{"--vary", "people.count=1,2", "people.count=3"}, "varied twice"},
        {{"--vary", "seed=1,2"}, "repeats"},
        {{"--vary", "people.count=1:1000:1000", "--repeats", "101"}, "the most is 100000"},
        {{"--sampling", "sobol"}, "nothing to sample"},
        {{"--repeats", "0"}, "--repeats"},
        {{"--days", "2", "--warm-up", "2"}, "leave none"},
        {{"--shard", "0/2"}, "K from 1 to N"},
        {{"--shard", "3/2"}, "K from 1 to N"}};
    for (const auto& [options, message] : cases) {
        const Outcome outcome = sweep(Arguments{"sweep", "town"} + options, "out");
        EXPECT_EQ(outcome.exitCode, 2) << message;
        EXPECT_THAT(outcome.errors, HasSubstr(message));
        EXPECT_FALSE(std::filesystem::exists(folder.pathOf("out")));
    }
}

TEST_F(Sweep, AFolderOfSomethingElseIsNeverOverwritten) {
    sweep(kSmall, "out");
    const auto before = filesIn("out");
    EXPECT_THAT(sweep(kSmall + Arguments{"--seed", "2"}, "out").errors,
                HasSubstr("another experiment (it differs in seed)"));
    EXPECT_THAT(sweep(kSmall + Arguments{"--shard", "1/2"}, "out").errors, HasSubstr("holds share 1/1"));
    {
        const Experiment same(loadScenario(folder.pathOf("out/experiment.toml")));
        const SweepFolder busy(folder.pathOf("busy"), same);
        EXPECT_THAT(sweep(kSmall, "busy").errors, HasSubstr("a sweep is running"));
    }
    EXPECT_EQ(filesIn("out"), before);

    folder.write("out/experiment.toml", "seed = 5\n");
    EXPECT_EQ(sweep({"sweep", folder.pathOf("out/experiment.toml")}, "out").exitCode, 2);
    for (const std::string name : {"runs.csv", "results.jsonl", "experiment.toml"}) {
        std::filesystem::create_directory(folder.pathOf(name + ".d"));
        folder.write(name + ".d/" + name, "mine");
        EXPECT_EQ(sweep(kSmall, name + ".d").exitCode, 2);
        EXPECT_EQ(filesIn(name + ".d"), (std::map<std::string, std::string>{{name, "mine"}}));
    }
}

TEST_F(Sweep, MergeNamesEveryShareThatIsAmiss) {
    for (const std::string share : {"1", "2", "5"})
        sweep(kSmall + Arguments{"--shard", share + "/5"}, share);
    sweep(kSmall + Arguments{"--shard", "3/5", "--seed", "2"}, "stray");
    sweep(kSmall + Arguments{"--shard", "1/5"}, "again");
    const std::string journal = bytesOf(folder.pathOf("5/results.jsonl"));
    folder.write("5/results.jsonl", journal.substr(0, journal.size() - 9));

    const Outcome outcome = merge({"stray", "1", "2", "again", "5"});
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("stray: share 3/5 is from another experiment"),
                                      HasSubstr("again: share 1/5 is doubled"),
                                      HasSubstr("share 5/5 is unfinished, with 1 of its 2 runs"),
                                      HasSubstr("shares 3/5, 4/5 are missing")));
    EXPECT_FALSE(std::filesystem::exists(folder.pathOf("merged")));
}

TEST_F(Sweep, TheSlurmJobsMakeTheWholeSweep) {
    ASSERT_EQ(sweep(kSmall + Arguments{"--slurm", "2"}, "a 'job'").exitCode, 0);
    EXPECT_THAT(filesIn("a 'job'").at("array.sbatch"), HasSubstr("#SBATCH --array=1-2\n"));
    // It stands in for Slurm, and runs each job at once.
    folder.write("sbatch", R"(#!/bin/sh
for script; do :; done
[ "$script" = merge.sbatch ] && [ "$1" = --dependency=afterany:42 ] && exec sh "$script" >/dev/null 2>&1
for task in 1 2; do SLURM_ARRAY_TASK_ID=$task sh "$script" >/dev/null 2>&1; done
echo '42;cluster'
)");
    std::filesystem::permissions(folder.pathOf("sbatch"), std::filesystem::perms::owner_all);
    const std::string command = "cd '" + folder.pathOf("") +
                                "' && PATH=$PWD:$PATH WORKADAY_CLI='" WORKADAY_CLI_PROGRAM "' ./a*/submit.sh";
    ASSERT_EQ(std::system(command.c_str()), 0);
    sweep(kSmall, "whole");
    for (const auto& [name, bytes] : filesIn("whole"))
        EXPECT_EQ(bytesOf(folder.pathOf("a 'job'/" + name)), bytes) << name;
}

TEST_F(Sweep, AMapTravelsWithTheFolderAndCountsByItsContent) {
    const std::string map = bytesOf(WORKADAY_SOURCE_DIR "/tests/samples/format-5.osm");
    const auto sweepOn = [&](const std::string& name, const std::string& bytes, const std::string& share,
                             const std::string& out) {
        cli({"import", folder.write(name, bytes), "--set", "people.count=10", "--out",
             folder.pathOf("town.toml")});
        return sweep({"sweep", folder.pathOf("town.toml"), "--days", "1", "--repeats", "2", "--shard", share},
                     out);
    };
    sweepOn("mine.osm", map, "1/2", "1");
    sweepOn("yours.osm", map, "2/2", "2");
    EXPECT_THAT(sweepOn("mine.osm", map + ' ', "1/2", "1").errors, HasSubstr("it differs in city.map"));
    std::filesystem::remove(folder.pathOf("yours.osm"));
    ASSERT_EQ(merge({"1", "2"}).errors, "");
    std::filesystem::rename(folder.pathOf("merged"), folder.pathOf("moved"));
    ASSERT_EQ(sweep({"sweep", folder.pathOf("moved/experiment.toml")}, "again").exitCode, 0);
    EXPECT_EQ(filesIn("again"), filesIn("moved"));
}

TEST_F(Sweep, AFolderOfTheFirstFormatStillOpens) {
    const Journal journal = readSweepFolder(WORKADAY_SOURCE_DIR "/tests/samples/sweep-1");
    // The window finds the results that it has kept by this.
    EXPECT_EQ(journal.experiment.fingerprint(), 15473171864636604025U);
    EXPECT_EQ(journal.results.doneCount(), 2);
    EXPECT_THAT(journal.results.find(0)->error, HasSubstr("share"));
    EXPECT_EQ(journal.results.column("people")[1], 5);
    EXPECT_EQ(journal.experiment.scenarioOf(1).groups[GroupId(1)].share, 0.2);
}

TEST_F(Sweep, TheBundledExperimentsFindWhatTheArticleDid) {
    for (const Example& example : exampleExperiments())
        ASSERT_EQ(sweep({"sweep", std::string(example.name)}, std::string(example.name)).errors, "");
    // Against the figures of the article's own program, over twenty seeds.
    const std::vector<CsvRow> clock = rowsOf("no-body-clock/summary.csv");
    EXPECT_NEAR(numberIn(clock.front(), "hourly.sleep.01.mean"), 0.63, 0.03);
    EXPECT_NEAR(numberIn(clock.back(), "hourly.sleep.01.mean"), 0.37, 0.03);
    EXPECT_NEAR(numberIn(rowsOf("no-backlog/differences.csv").at(1), "shares.idle.mean"), 0.41 - 0.121, 0.02);
    const std::vector<CsvRow> heads = rowsOf("three-heads/summary.csv");
    EXPECT_NEAR(numberIn(heads.at(0), "departure_peak.mean"), 0.123, 0.015);
    EXPECT_EQ(numberIn(heads.at(1), "departure_peak.low"), 1);
    EXPECT_NEAR(numberIn(heads.at(2), "departure_peak.mean"), 0.087, 0.015);
}

} // namespace
} // namespace workaday
