#include "base/error.h"
#include "scenario/edit.h"
#include "scenario/starters.h"
#include "scenario/structure.h"
#include "scenario/validation.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;

/// The town, with every kind of reference to an activity.
Scenario woven(const std::string& eat = "eat") {
    return town({"activities." + eat + ".renames=eat", "places.park.also_offers." + eat + "=true",
                 "groups.old.weight." + eat + "=2", "traits.greedy.sway." + eat + "=0.5",
                 "considerations.taste.activity=" + eat});
}

TEST(Structure, RenamingFollowsEveryReference) {
    Scenario scenario = woven();
    renameEntry(scenario, {"activities", "eat"}, "dine");
    EXPECT_EQ(scenario, woven("dine"));
    EXPECT_EQ(scenario.needs[NeedId(1)].activity, "dine");
    EXPECT_EQ(scenario.placeKinds[PlaceKindId(2)].activity, "dine");
    EXPECT_EQ(scenario.timetable[AppointmentId(1)].activity, "dine");
    EXPECT_EQ(scenario.groups[GroupId(0)].weight.of("eat"), 1);
}

TEST(Structure, DeletingSaysWhatDependsOnItAndLeavesAScenarioThatRuns) {
    Scenario scenario = woven();
    EXPECT_THAT(dependentsOf(scenario, {"activities", "eat"}),
                ElementsAre(Dependent{{"needs", "hunger", "activity"}},
                            Dependent{{"places", "restaurant", "activity"}},
                            Dependent{{"places", "park", "also_offers", "eat"}},
                            Dependent{{"groups", "old", "weight", "eat"}},
                            Dependent{{"traits", "greedy", "sway", "eat"}},
                            Dependent{{"considerations", "taste", "activity"}, true},
                            Dependent{{"timetable", "lunch", "activity"}, true}));
    deleteEntry(scenario, {"activities", "eat"});
    EXPECT_EQ(scenario,
              town({"needs.hunger.activity=''", "places.restaurant.activity=''", "groups.old={}",
                    "traits.greedy={}", "timetable.lunch.removed=true", "activities.eat.removed=true"}));
}

TEST(Structure, ACopyIsTreatedAsItsOriginalIs) {
    Scenario scenario = woven();
    duplicateEntry(scenario, {"activities", "eat"}, "snack");
    EXPECT_EQ(valueAt(scenario, {"activities", "snack", "ongoing"}), Value(std::string("eating")));
    EXPECT_EQ(valueAt(scenario, {"groups", "old", "weight", "snack"}), Value(2.0));
    EXPECT_EQ(scenario.needs[NeedId(1)].activity, "eat");
}

TEST(Structure, ATakenOrEmptyNameIsRefusedAndChangesNothing) {
    Scenario scenario = town();
    EXPECT_THROW(renameEntry(scenario, {"needs", "hunger"}, "social"), InputError);
    EXPECT_THROW(duplicateEntry(scenario, {"needs", "hunger"}, ""), InputError);
    EXPECT_THROW(startEntry(scenario, {"needs", std::string(61, 'x')}), InputError);
    EXPECT_EQ(scenario, town());
}

TEST(Starters, ANewNeedAndANewKindOfPlaceFindEachOther) {
    Scenario scenario = town();
    startEntry(scenario, {"needs", "exercise"});
    startEntry(scenario, {"places", "gym"});
    EXPECT_EQ(scenario, town({"activities.exercise={}", "needs.exercise.activity=exercise",
                              "places.gym={activity='exercise', ring=0.2, names=['Gym']}"}));
}

TEST(Starters, CopiesFitBesideTheirOriginals) {
    Scenario scenario = town({"groups.most.share=0.7"});
    startCopy(scenario, {"groups", "most"}, "rest");
    startCopy(scenario, {"timetable", "lunch"}, "dessert");
    EXPECT_EQ(scenario.groups[GroupId(1)].share, 0.3);
    EXPECT_EQ(scenario.timetable[AppointmentId(4)].at, 12.25);
    EXPECT_FALSE(findProblem(scenario));
}

} // namespace
} // namespace workaday
