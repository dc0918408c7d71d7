#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

using testing::HasSubstr;

constexpr const char* kEdited = R"(
people = {count = 60, car_share = 0.5, walk_speed = 0.4}
[city]
kind = "land"
blocks = 4
block_size = 43
edits = [
    "draw street from 0,-100 to 0,100",
    "build home from -30,-92 to -20,-82",
    "build office from 8,40 to 20,52",
    "demolish at 50,50",
    "build restaurant from -20,40 to -8,52 since 1 09:00",
    "remove street at 0,0 since 1 20:00",
]
)";

TEST(EditedRuns, WarnOfEditsThatDoNotFitAndOfPlacesThatWillBeCutOff) {
    const ScratchFolder folder;
    const Outcome checked = cli({"check", folder.write("land.toml", kEdited)});
    EXPECT_EQ(checked.exitCode, 0);
    EXPECT_THAT(checked.errors,
                HasSubstr("\"demolish at 50,50\" is kept but not made: nothing stands there"));
    EXPECT_THAT(checked.errors, HasSubstr("places that no walk reaches (2)"));
}

TEST(EditedRuns, ExportTheSameTablesAsTheyRunAndFromTheirFile) {
    const ScratchFolder folder;
    const std::string run = folder.pathOf("land.workaday");
    const std::string scenario = folder.write("land.toml", kEdited);
    ASSERT_EQ(cli({"run", scenario, "--days", "1", "--out", folder.pathOf("live")}).exitCode, 0);
    ASSERT_EQ(cli({"run", scenario, "--days", "1", "--record", run}).exitCode, 0);
    ASSERT_EQ(cli({"export", run, "--out", folder.pathOf("saved")}).exitCode, 0);
    for (const std::string& name : namesIn(folder.pathOf("live")))
        EXPECT_EQ(bytesOf(folder.pathOf("live/" + name)), bytesOf(folder.pathOf("saved/" + name))) << name;

    const std::vector<CsvRow> places = readCsv(folder.pathOf("live/places.csv"));
    ASSERT_EQ(places.size(), 4);
    EXPECT_EQ(places[2].at("state") + places[2].at("built_seconds"), "in_use");
    EXPECT_EQ(places[3].at("kind"), "restaurant");
    EXPECT_EQ(numberIn(places[3], "built_seconds"), 9 * 3600);

    EXPECT_THAT(cli({"export", run, "--format", "sumo", "--out", folder.pathOf("sumo")}).errors,
                HasSubstr("an edit changed the roads at \"1 20:00\""));
}

TEST(EditedRuns, CompareTheirTraffic) {
    const ScratchFolder folder;
    const std::string scenario = folder.write("land.toml", kEdited);
    const std::string fast = folder.pathOf("fast.workaday");
    const std::string slow = folder.pathOf("slow.workaday");
    const Outcome ran = cli({"run", scenario, "--days", "1", "--record", fast, "--json"});
    cli({"run", scenario, "--days", "1", "--record", slow, "--set", "traffic.main_speed=10", "--set",
         "traffic.minor_speed=10"});
    const auto compared = nlohmann::json::parse(cli({"compare", fast, slow, "--json"}).results);
    const double trips = nlohmann::json::parse(ran.results)["traffic"]["trips"];
    EXPECT_NEAR(compared["a"]["traffic"]["drives"].get<double>(), trips * 24 / 18,
                1e-3); // it starts at 06:00
    EXPECT_GT(compared["a"]["traffic"]["speed"].get<double>(), 15);
    EXPECT_NEAR(compared["b"]["traffic"]["speed"].get<double>(), 9, 2);
}

} // namespace
} // namespace workaday
