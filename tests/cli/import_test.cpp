// Importing a map, and living on it.
#include "base/dice.h"
#include "base/text_file.h"
#include "base/utf8_path.h"
#include "mind/world.h"
#include "record/file/run_reader.h"
#include "support/command_line.h"
#include "support/map_fixture.h"

#include <bzlib.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace workaday {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json jsonDespiteWarnings(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = cli(arguments);
    if (outcome.exitCode != 0)
        throw std::runtime_error(outcome.errors);
    return json::parse(outcome.results);
}

class Importing : public SmallMap {
protected:
    json import(const std::string& path) const {
        return jsonDespiteWarnings({"import", path, "--out", town});
    }
    void expectSafeTraffic(const json& run) const {
        const json& traffic = run["traffic"];
        EXPECT_GT(traffic["finished"], 100);
        EXPECT_EQ(traffic["collisions"], 0);
        EXPECT_LE(100 * traffic["interventions"].get<int>(), traffic["trips"].get<int>());
    }

    std::string town = folder.pathOf("town.toml");
};

TEST_F(Importing, SuggestsPeopleByTheHousingAndSharesThemByFloorArea) {
    addStreetAndHouse(); // 100 m² on two floors
    map.box({0, 10}, {50, 32}, "building=apartments|building:levels=10");
    map.box({0, -30}, {50, -8}, "building=apartments|building:levels=5");
    const json result = jsonDespiteWarnings(
        {"import", folder.write("a.osm", map.text()), "--out", town, "--set", "places.office.least_on_map=0",
         "--set", "places.venue.least_on_map=0", "--set", "places.restaurant.least_on_map=0"});
    EXPECT_EQ(result["buildings"], 3);
    EXPECT_EQ(result["unreachable"], 0);
    EXPECT_EQ(result["people"], 300); // 16,700 m² at 55 each

    const World world(loadScenario(town, {{"people.count=6000"}}));
    EXPECT_EQ(world.scenario().people.walkSpeed, 1.3);
    std::map<std::size_t, int> residents;
    for (const PersonId person : world.population().ids())
        ++residents[world.population().particularsOf(person).home.index()];
    EXPECT_NEAR(residents[0], 72, 30);
    EXPECT_NEAR(residents[1], 3952, 130);
    EXPECT_NEAR(residents[2], 1976, 130);
}

TEST_F(Importing, ReadsAMapHoweverItIsPackedOrSaved) {
    map.addTown(2);
    std::string text = map.text();
    const json plain = import(folder.write("a.osm", text));

    gzFile packed = gzopen(folder.pathOf("a.osm.gz").c_str(), "wb");
    gzputs(packed, text.c_str());
    gzclose(packed);
    EXPECT_EQ(import(folder.pathOf("a.osm.gz")), plain);

    std::string bytes(text.size(), '\0');
    auto size = static_cast<unsigned>(bytes.size());
    ASSERT_EQ(BZ2_bzBuffToBuffCompress(bytes.data(), &size, text.data(), size, 9, 0, 0), BZ_OK);
    EXPECT_EQ(import(folder.write("named wrongly é.osm", bytes.substr(0, size))), plain);
    EXPECT_THAT(cli({"import", folder.write("b.osm.bz2", bytes.substr(0, size - 9)), "--out", town}).errors,
                HasSubstr("cut short"));
    EXPECT_EQ(import(folder.write("unpacked by the browser.osm.gz", "\xef\xbb\xbf" + text)), plain);
}

TEST_F(Importing, ARefusalLeavesTheFormerScenario) {
    folder.write("town.toml", "# mine");
    const Outcome outcome =
        cli({"import", folder.write("a.osm", "<html>Gateway timeout</html>"), "--out", town});
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_EQ(readTextFile(town, 100), "# mine");
    EXPECT_EQ(cli({"import", folder.pathOf("a.osm"), "--out", folder.pathOf("a.osm")}).exitCode, 2);
}

TEST_F(Importing, ARunOutlivesItsMapAndAScenarioSaysWhereItLooked) {
    map.slant = 25;
    map.addTown(3);
    map.box({20, 35}, {80, 65}, "natural=water");
    import(folder.write("a.osm", map.text()));
    EXPECT_THAT(readTextFile(town, 100'000), HasSubstr("map = \"a.osm\""));
    const std::string run = folder.pathOf("a.workaday");
    const json whole = jsonDespiteWarnings({"run", town, "--days", "2", "--threads", "2"});
    jsonDespiteWarnings({"run", town, "--days", "1", "--threads", "1", "--record", run});
    const City imported = importMap(loadScenario(town)).city;

    std::filesystem::remove(folder.pathOf("a.osm"));
    EXPECT_TRUE(openRun(run).record.latestWorld()->city() == imported);
    EXPECT_EQ(jsonDespiteWarnings({"resume", run, "--days", "2"})["hash"], whole["hash"]);
    const Outcome outcome = cli({"run", town});
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("there is no map at " + folder.pathOf("a.osm")));
}

/// Roads at any angle, with hairpins, that run into and across each other with no node in common.
OsmText tangle(int seed) {
    OsmText map;
    Dice dice(seed, Purpose("tangle"));
    std::vector<Vec2> corners;
    for (int corner = 0; corner < 14; ++corner)
        corners.push_back({dice.between(0, 600), dice.between(0, 600)});
    const std::array<std::string, 6> kinds{
        "residential", "residential", "primary|maxspeed=80", "tertiary|oneway=yes", "residential|bridge=yes",
        "footway"};
    for (std::size_t road = 0; road < 24; ++road) {
        const Vec2 from = corners[road % corners.size()];
        const Vec2 to = road < corners.size() ? corners[(road + 1) % corners.size()] : dice.oneOf(corners);
        const Vec2 bend = lerp(from, to, 0.5) + Vec2{dice.between(-40, 40), dice.between(-40, 40)};
        map.way({from, bend, to}, "highway=" + (road < corners.size() ? kinds[road % 3] : dice.oneOf(kinds)));
        map.box(bend + Vec2{9, 9}, bend + Vec2{19, 19}, road % 2 == 0 ? "building=house" : "building=office");
    }
    return map;
}

TEST_F(Importing, NobodyCollidesHoweverTheRoadsAreDrawn) {
    for (int seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE(seed);
        import(folder.write("a.osm", tangle(seed).text()));
        expectSafeTraffic(
            jsonDespiteWarnings({"run", town, "--days", "1", "--set", "people.count=250", "--set",
                                 "people.car_share=0.6", "--set", "traffic.reluctance=0"}));
    }
}

TEST_F(Importing, RealPlacesLiveThreeDays) {
    const std::string maps = WORKADAY_SOURCE_DIR "/../shared/data/osm/";
    if (!pathExists(maps))
        GTEST_SKIP() << "the real maps are not at " << maps;
    for (const char* name : {"berlin-neukoelln.osm", "helsinki.osm.pbf", "krems.osm.gz", "sydney.osm.bz2"}) {
        SCOPED_TRACE(name);
        const json result = import(maps + name);
        EXPECT_LE(10 * result["unreachable"].get<int>(), result["buildings"].get<int>());
        EXPECT_EQ(result["side"], *name == 's' ? "left" : "right");
        const json run = jsonDespiteWarnings(
            {"run", town, "--days", "3", "--set", "people.count=2000", "--set", "people.car_share=0.334"});
        EXPECT_NEAR(run["last_day"]["trips_per_person"], 9, 5);
        expectSafeTraffic(run);
    }
}

} // namespace
} // namespace workaday
