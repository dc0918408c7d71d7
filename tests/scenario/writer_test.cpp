#include "base/text_file.h"
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/reference.h"
#include "scenario/validation.h"
#include "scenario/writer.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

std::string amended(const std::string& toml, const std::vector<Edit>& edits) {
    Scenario scenario = readScenario(toml, "city.toml");
    for (const Edit& edit : edits)
        applyEdit(scenario, edit);
    return writeScenario(scenario, toml);
}

/// Makes random changes of value, and of entries if asked, keeping those that leave it valid.
Scenario varied(Scenario scenario, bool changesEntries, Dice& dice) {
    const std::string names[] = {"extra", "two words", "a.b", "quo\"te", "名", "hunger", "park", "lunch"};
    for (int change = 0; change < 12; ++change) {
        Scenario changed = scenario;
        const Collection& list = collections()[dice.below(collections().size())];
        const std::vector<std::string> present = list.names(changed);
        const std::string name = dice.oneOf(names);
        if (!changesEntries || dice.chance(0.5)) {
            const Key key = dice.oneOf(keysOf(changed));
            applyEdit(changed, {key, dice.chance(0.2) ? defaultAt(key) : anyValueFor(key, changed, dice)});
        } else if (!present.empty() && dice.chance(0.5)) {
            list.remove(changed, dice.below(present.size()));
        } else if (std::ranges::count(present, name) == 0) {
            list.add(changed, name);
            if (const Key key{std::string(list.key), name, "activity"}; list.key != "activities")
                applyEdit(changed, {key, anyValueFor(key, changed, dice)});
        }
        if (!findProblem(changed))
            scenario = changed;
    }
    return scenario;
}

TEST(Writer, StatesOnlyWhatDiffersFromTheTown) {
    EXPECT_EQ(writeScenario(baseScenario()), "format = 1\n");
    EXPECT_EQ(
        writeScenario(town({"description=''", "seed=4", "people.count=500", "needs.social.removed=true",
                            "needs.'good mood'.activity=eat"})),
        "format = 1\nseed = 4\n\n[needs.social]\nremoved = true\n\n[needs.\"good mood\"]\nactivity = \"eat\"\n"
        "\n[people]\ncount = 500\n");
}

TEST(Writer, KeepsTheCommentsAndTheOrderOfAHandWrittenFile) {
    EXPECT_EQ(
        amended(
            "# Mine, é\n[people] # everyone\n  head   = 'random' # for now\n  count = 20\n  walk_speed = 1 # brisk\n"
            "\n# The end",
            {{{"people", "head"}, "timetable"},
             {{"people", "count"}, 300.0},
             {{"people", "walk_speed"}, 0.15},
             {{"people", "avoidance"}, 1.0},
             {{"seed"}, 9.0},
             {{"city", "blocks"}, 4.0}}),
        "# Mine, é\nseed = 9\n[people] # everyone\n  head   = \"timetable\" # for now\n  walk_speed = 0.15 # brisk\n"
        "  avoidance = 1\n\n# The end\n\n[city]\nblocks = 4\n");
}

TEST(Writer, FollowsDottedKeysInlineTablesAndWindowsLineEndings) {
    EXPECT_EQ(amended("people.count = 5\r\nneeds.hunger = { hours = [\r\n 1, 2] } # é\r\ncity = {}\r\n",
                      {{{"people", "head"}, "random"},
                       {{"needs", "hunger", "relief"}, 1.0},
                       {{"city", "blocks"}, 4.0}}),
              "people.count = 5\r\npeople.head = \"random\"\r\n"
              "needs.hunger = { hours = [\r\n 1, 2], relief = 1 } # é\r\ncity = { blocks = 4 }\r\n");
}

TEST(Writer, MovesCommentsAmongTheItemsOfAListAboveIt) {
    EXPECT_EQ(amended("[places.park]\nnames = [\n 'Lot #1', # old\n \"\\\"#2\", '' # older\n]\n",
                      {{{"places", "park", "names"}, std::vector<std::string>{"Yard"}}}),
              "[places.park]\n# old\n# older\nnames = [\"Yard\"]\n");
}

TEST(Writer, KeepsTheCommentsOfAFileThatItMustWriteAnew) {
    EXPECT_EQ(amended("# Top\nneeds = { hunger = { growth = 1 } } # tight\ndescription = 'not # this'\n",
                      {{{"needs", "social", "growth"}, 2.0}}),
              "# Top\n# tight\nformat = 1\ndescription = \"not # this\"\n\n[needs.hunger]\ngrowth = 1\n"
              "\n[needs.social]\ngrowth = 2\n");
}

TEST(Writer, AnyValidScenarioSurvivesSavingAndLoading) {
    int withEmptyBase = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed, Purpose("scenarios"));
        Scenario scenario = baseScenario();
        std::string text;
        for (int save = 0; save < 4; ++save) {
            scenario = varied(scenario, save % 2 == 0, dice);
            text = writeScenario(scenario, "# kept\n" + text);
            ASSERT_TRUE(readScenario(text, "saved") == scenario) << text;
            ASSERT_TRUE(text.starts_with("# kept\n"));
            ASSERT_EQ(writeScenario(scenario, text), text);
        }
        withEmptyBase += text.find("base = \"empty\"") == std::string::npos ? 0 : 1;
    }
    EXPECT_GT(withEmptyBase, 0);
}

TEST(Reference, ThePageInDocsIsCurrent) {
    EXPECT_EQ(readTextFile(WORKADAY_SOURCE_DIR "/docs/parameters.md", 1 << 20), referencePage())
        << "Run: workaday-cli parameters > docs/parameters.md";
}

} // namespace
} // namespace workaday
