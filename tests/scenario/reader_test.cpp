#include "base/error.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "scenario/statements.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Scenario read(const std::string& toml) {
    return readScenario(toml, "city.toml");
}

template <typename Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

std::string refusalOf(const std::string& toml) {
    return errorOf([&] { read(toml); });
}

TEST(Reader, TownHasTheValuesOfTheModel) {
    const Scenario scenario = town();
    EXPECT_EQ(scenario.people.count, 300);
    EXPECT_EQ(scenario.people.walkSpeed, 0.15);
    EXPECT_EQ(scenario.city.blocks, 8);
    EXPECT_THAT(std::vector(scenario.needs.begin(), scenario.needs.end()),
                ElementsAre(Need{"fatigue", true, "sleep", 0.06, 0.75, 0.18, {0, 24}, 0.9, {0, 0.7}},
                            Need{"hunger", true, "eat", 0.075, 0.6, 0.9, {0, 24}, 0, {0, 0.7}},
                            Need{"social", true, "company", 0.05, 0.7, 0.4, {0, 24}, 0, {0, 0.7}},
                            Need{"backlog", true, "work", 0.15, 0.4, 0.25, {6, 16}, 0, {0, 0}}));
}

TEST(Reader, TownGivesEveryParameterOutsideTheListsItsDefault) {
    std::vector<std::string> stated;
    for (const Statement& statement : statementsOfToml(findExample("town")->toml, "town"))
        stated.push_back(formatKey(statement.key));
    for (const Parameter& parameter : parameters()) {
        if (parameter.key.find('*') == std::string_view::npos) {
            EXPECT_THAT(stated, testing::Contains(parameter.key));
        }
    }
}

TEST(Reader, AFileStatesOnlyWhatDiffers) {
    EXPECT_EQ(read("[people]\ncount = 500\n"), town({"people.count=500", "description=''"}));
}

TEST(Reader, SettingsAreTomlOrBareWordsAndTheLastWins) {
    const Scenario scenario = town({"people.head=random", "needs.hunger.hours = [22, 6]", "people.count=1",
                                    "people.count=1_000", "description=Two words"});
    EXPECT_EQ(scenario.people.head, HeadKind::Random);
    EXPECT_EQ(scenario.needs[NeedId(1)].hours, (Span{22, 6}));
    EXPECT_EQ(scenario.people.count, 1000);
    EXPECT_EQ(scenario.description, "Two words");
}

TEST(Reader, AddsEntriesInTheOrderWrittenAndRemovesInheritedOnes) {
    const Scenario scenario = read("[needs.zeal]\nactivity = 'work'\n"
                                   "[needs.appetite]\nactivity = 'eat'\n"
                                   "[needs.hunger]\ngrowth = 1\nremoved = true\n");
    EXPECT_THAT(findCollection("needs")->names(scenario),
                ElementsAre("fatigue", "social", "backlog", "zeal", "appetite"));
}

TEST(Reader, AValueMayNameAnEntryThatIsWrittenLater) {
    const Scenario scenario = read("activities.eat.relief = { thirst = 0.5 }\nneeds.thirst.activity = ''\n"
                                   "needs.hunger.growth_curve = []\n");
    EXPECT_EQ(scenario.activities[ActivityId(1)].relief.of("thirst"), 0.5);
}

TEST(Reader, AnEmptyBaseInheritsNoLists) {
    const Scenario scenario = read("activities.rest = {}\nbase = 'empty'\n"
                                   "[places.hut]\nactivity = 'rest'\nrole = 'home'\nring = 1\n");
    EXPECT_EQ(scenario.needs.size(), 0);
    EXPECT_EQ(scenario.timetable.size(), 0);
    EXPECT_EQ(scenario.activities.size(), 1);
    EXPECT_EQ(scenario.placeKinds.size(), 1);
    EXPECT_EQ(scenario.people.count, 300);
}

TEST(Reader, ReadsAFileHoweverItWasSaved) {
    const ScratchFolder folder;
    const Scenario clean = read("description = 'é'\n[people]\ncount = 50\n");
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string("description = '\xE9'\r\npeople.count = 50\r\n"))
        utf16 += {letter, '\0'};

    EXPECT_EQ(loadScenario(folder.write("mark.toml", "\xEF\xBB\xBF"
                                                     "description = 'é'\r\n[people]\r\ncount = 50")),
              clean);
    EXPECT_EQ(loadScenario(folder.write("城 市.toml", "people.count = 50.0\ndescription = \"é\"")), clean);
    EXPECT_EQ(loadScenario(folder.write("notepad.toml", utf16)), clean);
}

TEST(Reader, ErrorsNameTheLineTheKeyAndWhatIsRight) {
    const std::pair<std::string, std::string> cases[] = {
        {"[people]\ncuont = 5", "city.toml:2: people.cuont: unknown key; did you mean people.count?"},
        {"\n[peple]\ncount = 5", "city.toml:2: peple: unknown key; did you mean people?"},
        {"people.count = -1",
         "city.toml:1: people.count: cannot be -1; use a whole number from 0 to 10000000"},
        {"people.count = 2.5",
         "city.toml:1: people.count: cannot be 2.5; use a whole number from 0 to 10000000"},
        {"people.count = '5'",
         "city.toml:1: people.count: cannot be \"5\"; use a whole number from 0 to 10000000"},
        {"people.walk_speed = nan",
         "city.toml:1: people.walk_speed: cannot be nan; use a number from 0.05 to 10 (m/s)"},
        {"city.blocks = 2000000000",
         "city.toml:1: city.blocks: cannot be 2000000000; use a whole number from 3 to 256"},
        {"people.head = 'wise'",
         "city.toml:1: people.head: cannot be \"wise\"; use needs, timetable, random, routine or rules"},
        {"seed = 2026-01-01", "city.toml:1: seed: use a whole number from 0 to 4294967295"},
        {"novelty = 1\nformat = 2",
         "city.toml:2: format: 2 is from a newer Workaday; this one reads format 1"},
        {"[needs.hunger]\nactivity = 'eet'",
         "city.toml:2: needs.hunger.activity: there is no activity \"eet\"; did you mean eat?"},
        {"\n[needs.hungr]\ngrowth = 1",
         "city.toml:2: needs.hungr.activity: the new need \"hungr\" must name its "
         "activity; or did you mean needs.hunger?"},
        {"groups.old.growth.hungr = 2",
         "city.toml:1: groups.old.growth.hungr: there is no need \"hungr\"; did you mean hunger?"},
        {"groups.old.growth = 2",
         "city.toml:1: groups.old.growth: this has a value for each name; write groups.old.growth.NAME = VALUE"},
        {"groups.a.share = 0.5\ngroups.b.share = 0.6",
         "city.toml:2: groups.b.share: the groups' shares would add up to 1.1; keep them within 1"},
        {"needs.hunger.growth_curve = [[9, 1], [8, 1]]",
         "city.toml:1: needs.hunger.growth_curve: cannot be [[9, 1], [8, 1]]; use at most 48 pairs of a rising "
         "hour and a factor from 0 to 4, such as [[6, 0.5], [18, 1.5]]"},
        {"needs.thirst.removed = true", "city.toml:1: needs.thirst.removed: there is no need \"thirst\"; use "
                                        "fatigue, hunger, social or backlog"},
        {"\n\nactivities.eat.removed = true",
         "city.toml:3: needs.hunger.activity: there is no activity \"eat\"; "
         "use sleep, company or work"},
    };
    for (const auto& [toml, message] : cases)
        EXPECT_EQ(refusalOf(toml), message);
}

TEST(Reader, RefusesModelsThatCannotRun) {
    EXPECT_THAT(refusalOf("places.home.removed = true"), HasSubstr("nobody would have a home"));
    EXPECT_THAT(refusalOf("[activities.idle]"), StartsWith("city.toml:1: activities.idle: "));
    EXPECT_THAT(refusalOf("timetable.lunch.at = 8"), HasSubstr("timetable.morning is at the same time"));
    EXPECT_THAT(refusalOf("city.centre_reach = 0.9"), StartsWith("city.toml:1: city.ring_reach: "));
    EXPECT_THAT(refusalOf("needs.hunger.hours = [6, 6]"), HasSubstr("two different hours"));
    EXPECT_THAT(refusalOf("needs.hunger.hours = [24, 0]"), HasSubstr("two different hours"));
    EXPECT_THAT(errorOf([] { town({"activities.eat.removed=true"}); }), StartsWith("--set: "));
    EXPECT_THAT(refusalOf("people = 3"), HasSubstr("this is a table"));
    EXPECT_THAT(refusalOf("[[needs]]\ngrowth = 1"), HasSubstr("write [needs.NAME]"));
}

TEST(Reader, RefusesWhatIsNoScenario) {
    const ScratchFolder folder;
    EXPECT_THAT(refusalOf("\n[people\n"), StartsWith("city.toml:2: not valid TOML"));
    EXPECT_THAT(errorOf([] { loadScenario("twon"); }),
                AllOf(StartsWith("twon: no such file"), HasSubstr("town")));
    EXPECT_THAT(errorOf([&] { loadScenario(folder.pathOf("")); }), HasSubstr("this is a folder"));
    EXPECT_THAT(errorOf([] { town({"people.count"}); }), HasSubstr("write KEY=VALUE"));
}

TEST(Reader, HoldsItsLimitsFromBothSides) {
    const ScratchFolder folder;
    std::string needs;
    for (int extra = 0; extra < 12; ++extra)
        needs += "needs.n" + std::to_string(extra) + ".activity = 'eat'\n";
    EXPECT_EQ(read(needs).needs.size(), 16);
    EXPECT_THAT(refusalOf(needs + "needs.more.activity = 'eat'"), HasSubstr("the limit is 16"));

    const std::string mebibyte(std::size_t{1} << 20, '#');
    EXPECT_EQ(loadScenario(folder.write("full.toml", mebibyte)).people.count, 300);
    EXPECT_THAT(errorOf([&] { loadScenario(folder.write("over.toml", mebibyte + '#')); }),
                HasSubstr("1024 KiB"));

    std::string deepKey;
    for (int part = 0; part < 200'000; ++part)
        deepKey += "a.";
    EXPECT_THAT(refusalOf(deepKey + "a = 1"), HasSubstr("at most four parts"));
}

} // namespace
} // namespace workaday
