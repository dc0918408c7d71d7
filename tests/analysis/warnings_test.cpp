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

TEST(Warnings, AConsiderationMustBeScoredAndRiseAboveZero) {
    const std::string handy = "considerations.handy={input='travel_time', slope=-1}";
    const std::string scorer = "heads.needs.scorer=considerations";
    const std::string shift = "considerations.handy.y_shift=1";
    EXPECT_THAT(warningsOf(town({handy, scorer})),
                ElementsAre(StartsWith("considerations.handy.y_shift: The curve of handy never")));
    EXPECT_THAT(warningsOf(town({handy, shift})), ElementsAre(StartsWith("heads.needs.scorer: ")));
    EXPECT_THAT(warningsOf(town({handy, shift, scorer})), IsEmpty());
}

TEST(Warnings, TheNeedsMustFitIntoADay) {
    // Sleep takes 8 hours, company 3 and work 6, which leaves 7 for eating.
    EXPECT_THAT(warningsOf(town({"needs.hunger.growth=0.26"})), IsEmpty());
    EXPECT_THAT(
        warningsOf(town({"needs.hunger.growth=0.45"})),
        ElementsAre("needs.hunger.growth: The needs take 29.0 hours a day before any walking, so some "
                    "will never be met. The most, 12.0, go to hunger."));
}

TEST(Warnings, WhatActivitiesWorsenCountsTowardsTheDay) {
    // Work's 6 hours add 1.8 to fatigue's 1.44, which takes 18 hours of sleep. The rest take 11.
    EXPECT_THAT(
        warningsOf(town({"activities.work.relief.fatigue=-0.3"})),
        ElementsAre("needs.fatigue.growth: The needs take 29.0 hours a day before any walking, so some will "
                    "never be met. The most, 18.0, go to fatigue. Activities that worsen it add 1.8 a day."));
    EXPECT_THAT(warningsOf(town({"activities.work.relief.fatigue=-0.1"})), IsEmpty());
}

TEST(Warnings, ARemedyWithNoWeightDoesNotCount) {
    EXPECT_THAT(
        warningsOf(town({"activities.eat.weight=0"})),
        ElementsAre("activities.eat.weight: Nobody will relieve hunger, because the weight of eat is 0."));
    EXPECT_THAT(warningsOf(town({"groups.g.weight.work=0"})),
                ElementsAre(StartsWith("groups.g.weight.work: Among g")));
    EXPECT_THAT(warningsOf(town({"groups.g={weight.work=0, growth.backlog=0}"})), IsEmpty());
    EXPECT_THAT(warningsOf(town({"groups.g={weight.work=0, head='timetable'}"})), IsEmpty());
}

TEST(Warnings, AHomeOrAWorkplaceServesOnlyThoseWhoHaveIt) {
    EXPECT_THAT(
        warningsOf(town({"places.villa={activity='', role='home', ring=0.1}"})),
        ElementsAre(StartsWith("places.villa.activity: Among those whose home is of the kind villa: No open "
                               "place relieves fatigue.")));
    EXPECT_THAT(warningsOf(town({"places.mill={activity='eat', role='workplace', ring=0.1}"})),
                ElementsAre(StartsWith("places.mill.activity: Among those whose workplace")));
    EXPECT_THAT(warningsOf(town({"places.villa={activity='', role='home', ring=0.1}",
                                 "places.inn={activity='sleep', ring=0.1}"})),
                IsEmpty());
}

TEST(Warnings, ATimetableThatIsFollowedNeedsItsPlaces) {
    EXPECT_THAT(warningsOf(town({"activities.gym={}", "timetable.morning.activity=gym"})), IsEmpty());
    for (const char* head : {"people.head=timetable", "groups.g.head=timetable"})
        EXPECT_THAT(warningsOf(town({head, "activities.gym={}", "timetable.morning.activity=gym"})),
                    ElementsAre(StartsWith("timetable.morning.activity: No place that is built offers gym")));
}

TEST(Warnings, AMisspeltNameIsPointedOut) {
    EXPECT_THAT(warningsOf(town({"activities.eatt.weight=2", "considerations.nearnes.horizon=1",
                                 "heads.needs.scorer=considerations"})),
                ElementsAre("activities.eatt.weight: No kind of place offers eatt, so nobody will do it.",
                            testing::EndsWith("activities.eatt is a new entry; did you mean activities.eat?"),
                            testing::EndsWith("did you mean considerations.nearness?")));
    EXPECT_THAT(warningsOf(town({"places.farm={activity='eat', ring=0.1}",
                                 "places.park2={activity='eat', ring=0.1}", "activities.eats.renames=eat"})),
                IsEmpty());
}

} // namespace
} // namespace workaday
