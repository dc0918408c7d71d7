#include "base/error.h"
#include "scenario/reader.h"
#include "scenario/steps.h"
#include "scenario/structure.h"
#include "scenario/writer.h"
#include "support/command_line.h"
#include "support/scenes.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Check, NamesWhatIsWrongWithARoutineOrATower) {
    const std::pair<std::string, std::string> cases[] = {
        {"spans.night.hours=[22,8]", "spans.free evening and spans.night|overlap at 22:00"},
        {R"(spans."commuter's weekend".days=["fri"])", "overlap at 08:00 on \"fri\""},
        {"one_offs.coffee.chance=1.5", "one_offs.coffee.chance: cannot be 1.5; use a number from 0 to 1"},
        {"one_offs.coffee.script=get cofee", "there is no script \"get cofee\"; did you mean get coffee?"},
        {R"(one_offs.coffee.days=["monday"])", "a list of days"},
        {"one_offs.coffee.script=answer a repair request", "one_offs.coffee.script: |would never end"},
        {R"(scripts.a.steps=["run b"])", "step 1, \"run b\": there is no script \"b\""},
        {R"(scripts={a={steps=["run b"]}, b={steps=["pay", "run a"]}})", "the script \"a\" would run itself"},
        {R"(scripts.a.steps=["go home", "pay", "repeat"])", "the loop would take no time"},
        {R"(scripts.a.steps=["do eat for 0", "repeat"])", "the loop would take no time"},
        {R"(scripts.a.steps=["do eat", "repeat", "pay"])", "nobody would get past"},
        {R"(scripts.a.steps=["qeue"])", "there is no action \"qeue\"; did you mean queue?"},
        {R"(scripts.a.steps=["go shop"])", "use \"go home\", \"go job\" or \"go target\""},
        {R"(scripts.a.steps=["do eat for 30-10"])", "give minutes from 0 to 1440"},
        {R"(scripts.a.steps=["reserve", "sit"])", "must come just before"},
        {"places.station.role=public", "nobody can leave a city without a gate"},
        {"towers.highrise.floors=101|connectors.stairs.levels=[0,99]", "nothing reaches floor 100"},
        {"connectors.stairs.open=false|connectors.\"down escalator\".open=false",
         "no way leads back to the street from floor 1"},
        {"floors.cinema.wall=140", "nothing reaches floor 4 right of its wall"},
        {"floors.flats.levels=[59,99]", "both have units on the same tiles of floor 59"},
        {"floors.flats.holds=office", "groups.residents.home: no flat is built"},
    };
    const auto partsOf = [](const std::string& text) {
        const std::size_t bar = text.find('|');
        return bar == std::string::npos ? std::vector{text}
                                        : std::vector{text.substr(0, bar), text.substr(bar + 1)};
    };
    for (const auto& [settings, expected] : cases) {
        std::vector<std::string> arguments{"check", "highrise"};
        for (const std::string& setting : partsOf(settings))
            arguments.insert(arguments.end(), {"--set", setting});
        const Outcome outcome = cli(arguments);
        EXPECT_EQ(outcome.exitCode, 2) << settings;
        for (const std::string& part : partsOf(expected))
            EXPECT_THAT(outcome.errors, HasSubstr(part));
    }
    EXPECT_EQ(cli({"check", "highrise"}).errors, "");
}

TEST(Check, RefusesScriptsThatWouldGrowWithoutBound) {
    std::vector<std::string> settings{"scripts.s0.steps=[]"};
    for (int level = 1; level < 50; ++level)
        settings.push_back(fmt::format(R"(scripts.s{0}.steps=["run s{1}", "run s{1}"])", level, level - 1));
    EXPECT_THAT([&] { highrise(settings); },
                testing::ThrowsMessage<InputError>(HasSubstr("the limit is 200 steps")));
}

TEST(Steps, AreReadHoweverTheyAreSpacedAndWrittenBackPlainly) {
    EXPECT_EQ(readStep("  do   wait for bus  for 2.5 - 10 "),
              (Step{Verb::Do, "wait for bus", Span{2.5, 10}, {}}));
    EXPECT_EQ(readStep("do wait for bus"), (Step{Verb::Do, "wait for bus", {}, {}}));
    for (const char* text :
         {"do", "do for 5", "do eat for 5-7.5", "leave for 120", "pay 2.5", "pay", "go job", "run a b"})
        EXPECT_EQ(formatStep(readStep(text)), text);
}

TEST(Steps, FollowTheRenamingAndDeletingOfWhatTheyName) {
    Scenario scenario = highrise({R"(scripts.both.steps=["run get coffee", "do eat for 5", "do coffee"])"});
    const auto steps = [&] { return scenario.scripts[findNamed(scenario.scripts, "both")].steps; };
    renameEntry(scenario, {"activities", "eat"}, "dine out");
    renameEntry(scenario, {"scripts", "get coffee"}, "espresso");
    EXPECT_THAT(steps(), ElementsAre("run espresso", "do dine out for 5", "do coffee"));
    deleteEntry(scenario, {"activities", "coffee"});
    EXPECT_THAT(steps(), ElementsAre("run espresso", "do dine out for 5"));
    EXPECT_TRUE(readScenario(writeWholeScenario(scenario), "saved") == scenario);
}

} // namespace
} // namespace workaday
