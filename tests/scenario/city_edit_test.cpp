#include "base/error.h"
#include "scenario/city_edit.h"
#include "scenario/edit.h"
#include "scenario/reader.h"
#include "scenario/structure.h"
#include "scenario/writer.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(CityEdits, AreReadFromLinesOfText) {
    const CityEdit closure = readCityEdit("  close  street at 120.5 , -40 since 3 08:00 until 3 10:00");
    EXPECT_EQ(closure, (CityEdit{.action = CityEdit::Action::CloseStreet,
                                 .at = Vec2{120.5, -40},
                                 .since = at(3, 8),
                                 .until = at(3, 10)}));
    EXPECT_FALSE(closure.isInForceAt(at(3, 7, 59)));
    EXPECT_TRUE(closure.isInForceAt(at(3, 8)));
    EXPECT_FALSE(closure.isInForceAt(at(3, 10)));

    const CityEdit change =
        readCityEdit("change 'car park' at 1,2 unit 7,30 into 'Jo''s at' hours 22-6.5 capacity 4");
    EXPECT_EQ(change.kind, "car park");
    EXPECT_EQ(change.into, "Jo's at");
    EXPECT_EQ(change.unit, Perch::at(7, 30));
    EXPECT_EQ(change.terms, (PlaceTerms{.capacity = 4, .hours = Span{22, 6.5}}));
    EXPECT_EQ(readCityEdit(formatCityEdit(change)), change);
    EXPECT_EQ(formatCityEdit(readCityEdit("build 'at' from -0.001,0 to 10.126,9")),
              "build 'at' from 0,0 to 10.13,9");
}

TEST(CityEdits, SayWhatIsWrongWithALine) {
    for (const auto& [line, complaint] : std::vector<std::pair<std::string, std::string>>{
             {"demolsh at 1,2", "did you mean demolish?"},
             {"close street", "\"at\" is missing; write it as \"close street at 20,40\""},
             {"build from 0,0 to 9,9", "names no kind of place"},
             {"limit at 1,2 speed 500", "from 5 to 60"},
             {"limit at 1 speed 30", "two numbers"},
             {"crossing at 1,2 at 3,4", "\"at\" has no place there"},
             {"crossing at nan,2", "give a number"},
             {"demolish 'shop at 1,2", "closing quote"},
             {"change at 1,2 from 0,0", "both"},
             {"crossing at 1,2 since 2 08:00 until 1 09:00", "end before it began"}})
        EXPECT_THAT([text = line] { readCityEdit(text); }, ThrowsMessage<InputError>(HasSubstr(complaint)))
            << line;
    EXPECT_THAT([] { readScenario("\n[city]\nedits = ['crossing at 1,2', 'fly']", "my.toml"); },
                ThrowsMessage<InputError>(HasSubstr("my.toml:3: city.edits: edit 2, \"fly\"")));
}

TEST(CityEdits, AreSavedALineEachUpToTheLimit) {
    Scenario scenario = town();
    scenario.cityEdits.assign(kMostCityEdits, readCityEdit("build home from 0.25,0.25 to 10.75,10.75"));
    const std::string text = writeScenario(scenario);
    EXPECT_THAT(text, HasSubstr("edits = [\n    \"build home from 0.25,0.25 to 10.75,10.75\",\n"));
    EXPECT_EQ(readScenario(writeWholeScenario(scenario), "saved"), scenario);

    scenario.cityEdits.push_back(scenario.cityEdits.back());
    EXPECT_THAT([&] { readScenario(writeWholeScenario(scenario), "saved"); },
                ThrowsMessage<InputError>(HasSubstr("at most 2000 edits")));
}

TEST(CityEdits, FollowTheRenamingOfAKind) {
    Scenario scenario =
        town({"city.edits=['change office at 1,2 into restaurant', 'zone restaurant from 0,0 to 9,9']"});
    renameEntry(scenario, {"places", "restaurant"}, "tea room");
    EXPECT_THAT(
        formatCityEdits(scenario.cityEdits),
        testing::ElementsAre("change office at 1,2 into 'tea room'", "zone 'tea room' from 0,0 to 9,9"));
}

TEST(TowerEdits, AreLiveAndNeverTakeAnEntryFromARun) {
    const Scenario before = highrise();
    Scenario after = before;
    const std::string removed = after.connectors[ConnectorId(0)].name;
    after.connectors.add(after.connectors[ConnectorId(0)]);
    after.connectors.erase(ConnectorId(0));
    std::prev(after.connectors.end())->name = "another";
    EXPECT_EQ(impactOfChange(before, after), Applies::Live);

    Scenario running = before;
    applyEdits(running, editsBetween(before, after));
    ASSERT_EQ(running.connectors.size(), before.connectors.size() + 1);
    EXPECT_FALSE(running.connectors[findNamed(running.connectors, removed)].isOpen);
    applyEdits(running, editsBetween(after, before));
    EXPECT_EQ(running.connectors[ConnectorId(0)], before.connectors[ConnectorId(0)]);
    EXPECT_FALSE(running.connectors[findNamed(running.connectors, "another")].isOpen);
}

} // namespace
} // namespace workaday
