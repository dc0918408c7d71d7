#include "base/error.h"
#include "base/text_file.h"
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/reference.h"
#include "scenario/starters.h"
#include "scenario/structure.h"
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

/// Makes random changes, keeping those that leave it valid.
Scenario varied(Scenario scenario, Dice& dice) {
    for (std::size_t changes = dice.below(16); changes > 0; --changes) {
        try {
            Scenario changed = scenario;
            changeAnyhow(changed, dice);
            if (!findProblem(changed))
                scenario = changed;
        } catch (const InputError&) {
            continue;
        }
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

TEST(Writer, AddsTablesWithinBraces) {
    EXPECT_EQ(amended("# Top\nneeds = { hunger = { growth = 1 } } # tight\n",
                      {{{"needs", "social", "growth"}, 2.0}}),
              "# Top\nneeds = { hunger = { growth = 1 }, social.growth = 2 } # tight\n");
}

TEST(Writer, AddsToATableThatIsOnlyImplied) {
    const Edit hours{{"places", "restaurant", "hours"}, Span{7, 23}};
    EXPECT_EQ(amended("", {{{"places", "restaurant", "also_offers", "company"}, true}, hours}),
              "format = 1\n\n[places.restaurant.also_offers]\ncompany = true\n"
              "\n[places.restaurant]\nhours = [7, 23]\n");
    EXPECT_EQ(amended("[places]\nrestaurant.also_offers.company = true # chat\n", {hours}),
              "[places]\nrestaurant.also_offers.company = true # chat\nrestaurant.hours = [7, 23]\n");
}

TEST(Writer, KeepsTheLineThatMakesAnEntry) {
    EXPECT_EQ(amended("groups.g.share = 0.5\nseed = 2\n", {{{"groups", "g", "share"}, 0.1}}),
              "groups.g.share = 0.1\nseed = 2\n");
}

TEST(Writer, RenamesAndDeletesEntriesWhereTheyStand) {
    const std::string text = "# Food\n[needs.hunger] # often\ngrowth = 0.1\n\n# The old\n[groups.old]\n"
                             "growth = { hunger = 2, social = 3 } # theirs\n";
    Scenario scenario = readScenario(text, "city.toml");
    renameEntry(scenario, {"needs", "hunger"}, "appetite");
    renameEntry(scenario, {"groups", "old"}, "aged");
    deleteEntry(scenario, {"needs", "social"});
    const std::string renamed = writeScenario(scenario, text);
    EXPECT_EQ(renamed, "# Food\n[needs.appetite] # often\ngrowth = 0.1\nrenames = \"hunger\"\n\n# The old\n"
                       "[groups.aged]\ngrowth = { appetite = 2 } # theirs\n"
                       "\n[needs.social]\nremoved = true\n");
    EXPECT_EQ(writeScenario(readScenario(text, "undone"), renamed),
              "# Food\n[needs.hunger] # often\ngrowth = 0.1\n\n# The old\n[groups.old]\n"
              "growth = { hunger = 2, social = 3 } # theirs\n");

    deleteEntry(scenario, {"needs", "appetite"});
    deleteEntry(scenario, {"groups", "aged"});
    EXPECT_EQ(writeScenario(scenario, renamed),
              "# Food\n[needs.hunger] # often\nremoved = true\n\n# The old\n# theirs\n"
              "\n[needs.social]\nremoved = true\n");
}

TEST(Writer, KeepsTheCommentsOfAFileThatItMustWriteAnew) {
    Scenario scenario = town({"description=''", "groups.b={}", "groups.a={}"});
    EXPECT_EQ(writeScenario(scenario, "[groups.a] # one\n[groups.b] # two\n"),
              "# one\n# two\nformat = 1\n\n[groups.b]\n\n[groups.a]\n");
}

TEST(Writer, AnyValidScenarioSurvivesSavingAndLoading) {
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed, Purpose("scenarios"));
        Scenario scenario = baseScenario();
        std::string text;
        for (int save = 0; save < 4; ++save) {
            scenario = varied(scenario, dice);
            text = writeScenario(scenario, "# kept\n" + text);
            ASSERT_TRUE(readScenario(text, "saved") == scenario) << text;
            ASSERT_TRUE(text.starts_with("# kept\n"));
            ASSERT_EQ(writeScenario(scenario, text), text);
        }
    }
}

TEST(Writer, WritesARenamingAsThatAlone) {
    Scenario scenario = baseScenario();
    renameEntry(scenario, {"activities", "eat"}, "dine");
    renameEntry(scenario, {"needs", "backlog"}, "chores");
    EXPECT_EQ(
        writeScenario(scenario),
        "format = 1\n\n[needs.chores]\nrenames = \"backlog\"\n\n[activities.dine]\nrenames = \"eat\"\n");
}

TEST(Writer, StartsFromNothingWhenInheritedNamesHaveChangedPlaces) {
    Scenario scenario = baseScenario();
    renameEntry(scenario, {"needs", "hunger"}, "spare");
    renameEntry(scenario, {"needs", "social"}, "hunger");
    renameEntry(scenario, {"needs", "spare"}, "social");
    const std::string text = writeScenario(scenario);
    EXPECT_TRUE(text.starts_with("format = 1\nbase = \"empty\"\n"));
    EXPECT_EQ(readScenario(text, "saved"), scenario);
}

TEST(Writer, AddsNewEntriesAfterAHandWrittenText) {
    const std::string text = "[people] # few\ncount = 20\n";
    Scenario scenario = readScenario(text, "city.toml");
    startEntry(scenario, {"needs", "fun"});
    applyEdit(scenario, {{"activities", "fun", "relief", "social"}, 0.2});
    EXPECT_EQ(writeScenario(scenario, text), text + "\n[needs.fun]\nactivity = \"fun\"\n\n[activities.fun]\n"
                                                    "\n[activities.fun.relief]\nsocial = 0.2\n");
}

TEST(Writer, KeepsTheLinesOfALongTextThatNeedsEscapes) {
    std::string rows = "name,price\n";
    for (int row = 0; row < 1100; ++row)
        rows += "tea,1.5\n";
    for (const char* last : {"the boys'", "\"a\\b\",2\r\n", "''',\"3\""}) {
        Scenario scenario = baseScenario();
        addBlankEntry(scenario, {"tables", "prices"});
        applyEdit(scenario, {{"tables", "prices", "rows"}, rows + last});
        EXPECT_TRUE(readScenario(writeScenario(scenario), "saved") == scenario) << last;
        EXPECT_TRUE(readScenario(writeWholeScenario(scenario), "saved") == scenario) << last;
    }
}

TEST(Writer, SavesALineWithMoreDotsThanTheReaderTakes) {
    Scenario scenario = baseScenario();
    for (const char* end : {"", "\n# The end.\n"}) {
        applyEdit(scenario, {{"rules", "text"}, "# " + std::string(3000, '.') + end});
        EXPECT_TRUE(readScenario(writeScenario(scenario), "saved") == scenario);
        EXPECT_TRUE(readScenario(writeWholeScenario(scenario), "saved") == scenario);
    }
}

TEST(Reference, ThePageInDocsIsCurrent) {
    EXPECT_EQ(readTextFile(WORKADAY_SOURCE_DIR "/docs/parameters.md", 1 << 20), referencePage())
        << "Run: workaday-cli parameters > docs/parameters.md";
}

} // namespace
} // namespace workaday
