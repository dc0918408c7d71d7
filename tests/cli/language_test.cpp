#include "base/phrase.h"
#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using Files = std::map<std::string, std::string>;

/// The command line is never translated, but it writes its files with the same code as the window.
class AnotherLanguage : public testing::Test {
protected:
    void TearDown() override { setTranslator(nullptr); }

    /// It changes every text, as no real catalogue does.
    static void translateEverything() {
        setTranslator([](std::string_view english) { return "¤" + std::string(english); });
    }
    Files filesOf(std::vector<std::string> arguments, const std::string& name) const {
        const std::string out = folder.pathOf(name);
        arguments.insert(arguments.end(), {"--out", out});
        const Outcome outcome = cli(arguments);
        EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
        Files files;
        for (const std::string& file : namesIn(out))
            files[file] = bytesOf(out + '/' + file);
        return files;
    }
    /// Returns the files.
    Files expectTheSameFiles(const std::vector<std::string>& arguments) const {
        const Files english = filesOf(arguments, "english");
        translateEverything();
        Files other = filesOf(arguments, "Größe İı 城市");
        EXPECT_EQ(other.size(), english.size());
        for (const auto& [name, bytes] : english)
            EXPECT_TRUE(other[name] == bytes) << name;
        return other;
    }

    ScratchFolder folder;
};

TEST_F(AnotherLanguage, LeavesTheNamesOfATowersUnits) {
    const Files files = expectTheSameFiles({"run", "highrise", "--days", "1", "--set", "people.count=20"});
    EXPECT_THAT(files.at("places.csv"), testing::HasSubstr(", floor "));
}

TEST_F(AnotherLanguage, LeavesTheAddressesOfAMap) {
    OsmText map;
    map.way({{-100, 0}, {0, 0}, {100, 0}}, "highway=residential");
    map.box({-90, 10}, {-80, 20}, "building=house|addr:housenumber=7|addr:street=High Street");
    for (const double x : {-60, -30, 0, 30, 60})
        map.box({x, 10}, {x + 10, 20}, "building=house");
    const std::string town = folder.pathOf("town.toml");
    ASSERT_EQ(cli({"import", folder.write("a.osm", map.text()), "--out", town}).exitCode, 0);
    const Files files = expectTheSameFiles({"run", town, "--days", "1"});
    EXPECT_THAT(files.at("places.csv"), testing::HasSubstr("7 High Street"));
    EXPECT_THAT(files.at("places.csv"), testing::HasSubstr("Place 1"));
}

TEST_F(AnotherLanguage, LeavesWhyARunOfASweepHasFailed) {
    const Files files =
        expectTheSameFiles({"sweep", "town", "--days", "1", "--repeats", "1", "--threads", "1", "--set",
                            "people.count=5", "--set", "groups.a.share=0.5", "--set", "groups.b.share=0.1",
                            "--vary", "groups.a.share=0.2,0.6", "--vary", "groups.b.share=0.3,0.5"});
    EXPECT_THAT(files.at("runs.csv"), testing::ContainsRegex("\n.*shares"));
    EXPECT_THAT(cli({"check", "absent.toml"}).errors, testing::HasSubstr("¤"));
}

} // namespace
} // namespace workaday
