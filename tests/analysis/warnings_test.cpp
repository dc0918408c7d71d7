#include "analysis/warnings.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> warningsOf(const Scenario& scenario) {
    std::vector<std::string> lines;
    for (const Problem& warning : findWarnings(Model(scenario)))
        lines.push_back(formatKey(warning.keys.front()) + ": " + warning.message);
    return lines;
}

TEST(Warnings, NoExampleHasAny) {
    for (const Example& example : examples())
        EXPECT_THAT(warningsOf(loadScenario(std::string(example.name))), IsEmpty()) << example.name;
}

TEST(Warnings, ReliefMustBeFasterThanGrowth) {
    EXPECT_THAT(
        warningsOf(town({"needs.backlog.relief=0.15"})),
        ElementsAre("needs.backlog.relief: The relief of backlog, 0.15 an hour, is no faster than its "
                    "growth, 0.15, so it will hardly ever be satisfied."));
    EXPECT_THAT(warningsOf(town({"needs.backlog.relief=0.16"})), IsEmpty());
    EXPECT_THAT(warningsOf(town({"needs.backlog.relief=0.15", "needs.backlog.enabled=false"})), IsEmpty());
    EXPECT_THAT(warningsOf(town({"groups.busy.growth.backlog=2"})),
                ElementsAre(StartsWith("groups.busy.relief.backlog: Among busy: The relief of backlog")));
}

TEST(Warnings, SomeOpenPlaceMustRelieveEachNeed) {
    EXPECT_THAT(warningsOf(town({"places.restaurant.removed=true"})),
                ElementsAre(StartsWith("needs.hunger.activity: No open place relieves hunger.")));
    EXPECT_THAT(warningsOf(town({"places.restaurant.removed=true", "activities.company.relief.hunger=0.3"})),
                IsEmpty());
    EXPECT_THAT(
        warningsOf(town({"places.restaurant.ring=0"})),
        ElementsAre(StartsWith("needs.hunger.activity: "), StartsWith("places.restaurant.centre: No ")));
    EXPECT_THAT(
        warningsOf(town({"places.office.hours=[23, 3]"})),
        ElementsAre("needs.backlog.relief: To relieve backlog takes 6.0 hours a day, but its places are "
                    "open for only 4.0."));
}

TEST(Warnings, TheNeedsMustFitIntoADay) {
    // Sleep takes 8 hours, company 3 and work 6, which leaves 7 for eating.
    EXPECT_THAT(warningsOf(town({"needs.hunger.growth=0.26"})), IsEmpty());
    EXPECT_THAT(
        warningsOf(town({"needs.hunger.growth=0.45"})),
        ElementsAre("needs.hunger.growth: The needs take 29.0 hours a day before any walking, so some "
                    "will never be met. The most, 12.0, go to hunger."));
}

} // namespace
} // namespace workaday
