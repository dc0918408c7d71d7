#include "record/file/run_reader.h"
#include "scenario/reader.h"
#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json jsonOf(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = cli(arguments);
    EXPECT_EQ(outcome.errors, "");
    return json::parse(outcome.results);
}

class SavedRuns : public testing::Test {
protected:
    void SetUp() override { recorded = jsonOf({"run", "town", "--days", "2", "--record", path}); }

    ScratchFolder folder;
    std::string path = folder.pathOf("town.workaday");
    json recorded;
};

TEST_F(SavedRuns, ResumeGivesTheUnbrokenRunAndLeavesTheFileAlone) {
    const std::string before = bytesOf(path);
    const std::string longer = folder.pathOf("longer.workaday");
    const json unbroken = jsonOf({"run", "town", "--days", "4"});
    EXPECT_EQ(jsonOf({"resume", path, "--days", "2"})["last_day"], recorded["last_day"]);
    jsonOf({"resume", path, "--days", "3", "--record", longer});
    const json resumed = jsonOf({"resume", longer, "--days", "4"});
    EXPECT_EQ(resumed["hash"], unbroken["hash"]);
    EXPECT_EQ(resumed["last_day"], unbroken["last_day"]);
    EXPECT_EQ(openRun(longer).record.firstEvent(), 0);
    EXPECT_TRUE(bytesOf(path) == before);
}

TEST_F(SavedRuns, ExportWritesWhatRunDoes) {
    ASSERT_EQ(cli({"run", "town", "--days", "2", "--out", folder.pathOf("run")}).exitCode, 0);
    ASSERT_EQ(cli({"export", path, "--format", "csv", "--out", folder.pathOf("export")}).exitCode, 0);
    ASSERT_EQ(namesIn(folder.pathOf("export")).size(), 6);
    for (const std::string& name : namesIn(folder.pathOf("run")))
        EXPECT_TRUE(bytesOf(folder.pathOf("run/" + name)) == bytesOf(folder.pathOf("export/" + name)))
            << name;
}

TEST_F(SavedRuns, InspectNamesWhatThePersonIsDoingAsTheBestOption) {
    for (int person = 0; person < 20; ++person) {
        const json answer = jsonOf({"inspect", path, "--at", "2 12:10", "--person", std::to_string(person)});
        const json& options = answer["decision"]["options"];
        EXPECT_EQ(options[0]["chosen"], true);
        EXPECT_EQ(options[0]["activity"], answer[answer["activity"] == "travel" ? "heading_to" : "activity"]);
        EXPECT_EQ(answer["needs"].size(), 4);
        for (const json& option : options)
            EXPECT_TRUE(option["score"].is_null() ? !option["reason"].get<std::string>().empty()
                                                  : option["score"] <= options[0]["score"]);
    }
    EXPECT_TRUE(jsonOf({"inspect", path, "--at", "1 06:00", "--person", "0"})["decision"]["options"].empty());
    EXPECT_THAT(cli({"inspect", path, "--at", "2 12:10", "--person", "1"}).results,
                HasSubstr("Olga Nguyen chose to work at"));
}

TEST_F(SavedRuns, CompareGivesTheFiguresOfRun) {
    const std::string other = folder.pathOf("other.workaday");
    const json changed =
        jsonOf({"run", "town", "--days", "2", "--set", "needs.backlog.enabled=false", "--record", other});
    const json compared = jsonOf({"compare", path, other});
    for (const char* figure : {"shares", "trips_per_person", "departure_peak", "median_trip_minutes"}) {
        EXPECT_EQ(compared["a"][figure], recorded["last_day"][figure]);
        EXPECT_EQ(compared["b"][figure], changed["last_day"][figure]);
    }
    EXPECT_GT(compared["difference"]["shares"]["idle"], 0.2);
    EXPECT_EQ(compared["scenario_differences"][0]["key"], "needs.backlog.enabled");
    EXPECT_THAT(cli({"compare", path, other, "--from", "1 12:00", "--to", "1 14:00"}).results,
                HasSubstr("From day 1 12:00 to day 1 14:00"));
}

TEST_F(SavedRuns, BadInputExitsWithTwoAndGivesTheValidRange) {
    const std::pair<std::vector<std::string>, const char*> cases[] = {
        {{"inspect", path, "--at", "3 00:01", "--person", "0"}, R"(use a time from "1 06:00" to "3 00:00")"},
        {{"inspect", path, "--at", "noon", "--person", "0"}, R"(use a time from "1 06:00" to "3 00:00")"},
        {{"inspect", path, "--at", "2 00:00", "--person", "300"}, "use a number from 0 to 299"},
        {{"inspect", path, "--at", "2 00:00", "--person", "-1"}, "use a number from 0 to 299"},
        {{"resume", path, "--days", "1"}, "use 2 or more"},
        {{"compare", path, folder.write("text.workaday", "seed = 1")}, "this is not a saved run"},
        {{"export", path, "--format", "xml", "--out", folder.pathOf("out")}, "csv"},
        {{"run", "town", "--record", folder.write("my.toml", "seed = 2")},
         "is not a saved run, and would be lost"},
        {{"run", path}, "this is a saved run, not a scenario"},
        {{"run", "town", "--record", folder.pathOf("none/town.workaday")}, "none/town.workaday"}};
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = cli(arguments);
        EXPECT_EQ(outcome.exitCode, 2) << message;
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
}

/// These files stay for good. The run had backlog switched off at noon on day 1.
TEST(Samples, OfFormatOneOpenWholeAndGoOn) {
    const std::string stem = WORKADAY_SOURCE_DIR "/tests/samples/format-1";
    const OpenedRun opened = openRun(stem + ".workaday");
    const Record& record = opened.record;
    EXPECT_EQ(opened.shortfall, "");
    EXPECT_EQ(record.worldAfter(0)->scenario(), loadScenario(stem + ".toml"));
    EXPECT_EQ(record.latestWorld()->scenario(),
              loadScenario(stem + ".toml", {{"needs.backlog.enabled=false"}}));
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < record.events().end(); ++index)
        hash = chainEvent(hash, record.events()[index]);
    EXPECT_EQ(hash, 0x951a8dbb1b9a8dc0);
    EXPECT_EQ(jsonOf({"resume", stem + ".workaday", "--days", "4"})["hash"], "57be7a7a9cbec3cf");
    EXPECT_EQ(jsonOf({"inspect", stem + ".workaday", "--at", "1 11:00", "--person",
                      "3"})["decision"]["matches_record"],
              true);
}

TEST(Samples, OfFormatFiveOpenWholeAndGoOn) {
    const std::string stem = WORKADAY_SOURCE_DIR "/tests/samples/format-5";
    const OpenedRun opened = openRun(stem + ".workaday");
    EXPECT_EQ(opened.shortfall, "");
    EXPECT_EQ(opened.record.endMark().hash, 0x234f2a039dd0ee1c);
    EXPECT_EQ(opened.record.latestWorld()->scenario(),
              loadScenario(stem + ".toml", {{"city.map=/maps/format-5.osm"}}));
    EXPECT_EQ(opened.record.latestWorld()->city().standingBuildings(), 7);
    const auto resumed = jsonOf({"resume", stem + ".workaday", "--days", "2"});
    EXPECT_EQ(resumed["tallies"]["rests"], 20);
    EXPECT_EQ(resumed["hash"], "3c41ca41acbe4344");
    EXPECT_EQ(jsonOf({"run", stem + ".toml", "--days", "2"})["hash"], resumed["hash"]);
}

TEST(Samples, OfFormatFourOpenWholeAndGoOn) {
    const std::string stem = WORKADAY_SOURCE_DIR "/tests/samples/format-4";
    const OpenedRun opened = openRun(stem + ".workaday");
    EXPECT_EQ(opened.shortfall, "");
    EXPECT_EQ(opened.record.endMark().hash, 0xab48d0e802bbf13e);
    EXPECT_EQ(opened.record.endMark().inputCount, 3);
    EXPECT_EQ(opened.record.latestWorld()->scenario(), loadScenario(stem + ".toml"));
    EXPECT_EQ(opened.record.momentAt(kNever).people().commons()->totals.roads.trips, 100);
    EXPECT_EQ(jsonOf({"resume", stem + ".workaday", "--days", "2"})["hash"], "b73eaa1c560ae92c");
}

TEST(Samples, OfFormatThreeOpenWholeAndGoOn) {
    const std::string stem = WORKADAY_SOURCE_DIR "/tests/samples/format-3";
    const OpenedRun opened = openRun(stem + ".workaday");
    EXPECT_EQ(opened.shortfall, "");
    EXPECT_EQ(opened.record.endMark().hash, 0xdf760ff78a2c58f0);
    EXPECT_EQ(opened.record.latestWorld()->city(), World(loadScenario(stem + ".toml")).city());
    EXPECT_EQ(opened.record.momentAt(kNever).people().commons()->totals.roads.trips, 16);
    EXPECT_EQ(jsonOf({"resume", stem + ".workaday", "--days", "2"})["hash"], "aaf70bbb9aec52c7");
}

TEST(Samples, OfFormatTwoOpenWholeAndGoOn) {
    const std::string stem = WORKADAY_SOURCE_DIR "/tests/samples/format-2";
    const OpenedRun opened = openRun(stem + ".workaday");
    const Record& record = opened.record;
    EXPECT_EQ(opened.shortfall, "");
    EXPECT_EQ(record.latestWorld()->scenario(), loadScenario(stem + ".toml"));
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < record.events().end(); ++index)
        hash = chainEvent(hash, record.events()[index]);
    EXPECT_EQ(hash, 0xb8550bb65199592b);
    EXPECT_EQ(record.momentAt(kNever).people().commons()->totals.refused, 281);
    EXPECT_EQ(jsonOf({"resume", stem + ".workaday", "--days", "4"})["hash"], "2195ad8009715f10");
}

} // namespace
} // namespace workaday
