#include "mind/head.h"
#include "mind/person_names.h"
#include "routing/router.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <set>

namespace workaday {
namespace {

/// Person 0 of the town, with a chosen state.
class Heads : public testing::Test {
protected:
    Person person() const { return {*world, PersonId(0), situation, needs, situation.stamped}; }
    void setTime(Time time) { situation.since = situation.stamped = time; }
    void startDoing(ActivityId activity, PlaceId place) {
        situation.leg = Leg::Doing;
        situation.activity = activity;
        situation.place = place;
    }

    PlaceId nearestRestaurant() const {
        const City& city = world->city();
        std::pair best(kUnreachable, PlaceId());
        for (const PlaceId place : city.places.ids())
            if (world->kindOf(place).name == "restaurant")
                best =
                    std::min(best, {world->router().length(person().spot(), city.places[place].door), place});
        return best.second;
    }

    std::shared_ptr<const World> world = townWorld({"people.growth_spread=0"});
    Population::Particulars particulars = world->population().particularsOf(PersonId(0));
    Situation situation{.since = at(2, 12), .stamped = at(2, 12), .place = particulars.home};
    /// Fatigue, hunger, social, backlog.
    std::array<float, 4> needs{};
    const Head& needsHead = headOf(HeadKind::Needs);
};

TEST_F(Heads, NeedsOfferNothingBelowTheThresholds) {
    needs = {0.74F, 0.59F, 0.69F, 0.39F};
    EXPECT_FALSE(needsHead.decide(person()).activity);
    needs[1] = 0.61F;
    EXPECT_EQ(needsHead.decide(person()).activity, kEat);
    EXPECT_EQ(needsHead.decide(person()).destination.place, nearestRestaurant());
}

TEST_F(Heads, NeedsKeepAnActivityOnOfferUntilSatisfied) {
    startDoing(kEat, nearestRestaurant());
    needs[1] = 0.06F;
    EXPECT_EQ(needsHead.decide(person()).activity, kEat);
    needs[1] = 0.04F;
    EXPECT_FALSE(needsHead.decide(person()).activity);
}

TEST_F(Heads, NeedsLeaveAnActivityOnlyForOneThatBeatsTheCommitment) {
    startDoing(kWork, particulars.workplace);
    needs = {0, 0.73F, 0, 0.5F}; // 0.533 against 0.25 + 0.3
    EXPECT_EQ(needsHead.decide(person()).activity, kWork);
    needs[1] = 0.8F; // 0.64, less at most 0.07 for the walk
    EXPECT_EQ(needsHead.decide(person()).activity, kEat);
}

TEST_F(Heads, NeedsThinkWhenTheNeedIsSatisfiedOrInAboutHalfAnHour) {
    startDoing(kEat, nearestRestaurant());
    needs[1] = 0.325F; // 0.275 to lose at 0.825 an hour
    EXPECT_NEAR(countOf(needsHead.nextThought(person()) - person().now(), kSecond), 1200.5, 0.51);

    needs[1] = 1;
    std::set<double> waits;
    for (int minute = 0; minute < 300; ++minute) {
        setTime(at(2, 0, minute));
        waits.insert(countOf(needsHead.nextThought(person()) - person().now(), kMinute));
    }
    EXPECT_NEAR(*waits.begin(), 25.1, 0.1);
    EXPECT_NEAR(*waits.rbegin(), 34.9, 0.1);
}

TEST_F(Heads, NeedsSetOffOnlyForWhatWillBeOpenOnArrival) {
    world = townWorld({"places.restaurant.hours=[13, 14]"});
    needs[1] = 0.9F;
    const Duration walk =
        person().timeToWalk(person().destination(nearestRestaurant(), person().spot()).distance);
    const auto goesAt = [&](Time time) {
        setTime(time);
        return needsHead.decide(person()).activity == kEat;
    };
    EXPECT_FALSE(goesAt(at(2, 11)));
    EXPECT_TRUE(goesAt(at(2, 13) - walk));
    EXPECT_TRUE(goesAt(at(2, 14) - walk - kSecond));
    EXPECT_FALSE(goesAt(at(2, 14) - walk));
}

TEST_F(Heads, NeedsFollowTheThresholdsCurve) {
    world = townWorld({"needs.hunger.threshold_curve=[[6, 0.5], [18, 1.5]]"});
    needs[1] = 0.5F; // the threshold is 0.3 at 06:00, 0.6 at noon and midnight, and 0.9 at 18:00
    for (const auto& [hour, eats] :
         {std::pair(6, true), {9, true}, {11, false}, {18, false}, {1, false}, {3, true}}) {
        setTime(at(2, hour));
        EXPECT_EQ(needsHead.decide(person()).activity == kEat, eats) << hour;
    }
}

TEST_F(Heads, NeedsDrawAmongTheBestFewInProportionToTheirScores) {
    world = townWorld({"heads.needs.choose_among=2", "heads.needs.walk_cost=0", "heads.needs.nearest=1"});
    needs = {0.8F, 0.61F, 0, 1}; // 0.64, 0.37 and 1
    std::map<ActivityId, int> chosen;
    for (int minute = 0; minute < 4000; ++minute) {
        setTime(at(2, 0, minute));
        ++chosen[needsHead.decide(person()).activity];
    }
    EXPECT_NEAR(chosen[kWork], 4000 / 1.64, 100);
    EXPECT_EQ(chosen[kWork] + chosen[kSleep], 4000);
}

TEST_F(Heads, TheTimetableFollowsItsLinesRoundTheClock) {
    const Head* head = &headOf(HeadKind::Timetable);
    const std::tuple<Time, ActivityId, PlaceId, Time> expected[] = {
        {at(2, 3), kSleep, particulars.home, at(2, 8)},
        {at(2, 8), kWork, particulars.workplace, at(2, 12)},
        {at(2, 12), kEat, nearestRestaurant(), at(2, 13)},
        {at(2, 17, 59), kWork, particulars.workplace, at(2, 18)},
        {at(2, 18), kSleep, particulars.home, at(3, 8)},
    };
    for (const auto& [now, activity, place, next] : expected) {
        setTime(now);
        EXPECT_EQ(head->decide(person()).activity, activity);
        EXPECT_EQ(head->decide(person()).destination.place, place);
        EXPECT_EQ(head->nextThought(person()),
                  std::min(next, now + 10 * kMinute)); // still idle, so they retry
        situation.activity = activity;
        EXPECT_EQ(head->nextThought(person()), next);
        situation.activity = {};
    }
}

TEST_F(Heads, RandomStaysOneTimeInFiveAndUsesNobodyElsesHome) {
    const Head* head = &headOf(HeadKind::Random);
    int stays = 0;
    for (int minute = 0; minute < 5000; ++minute) {
        setTime(at(2, 0, minute));
        const Intention intention = head->decide(person());
        stays += intention.activity ? 0 : 1;
        EXPECT_TRUE(intention.activity != kSleep || intention.destination.place == particulars.home);
        EXPECT_TRUE(intention.activity != kWork || intention.destination.place == particulars.workplace);
        EXPECT_NEAR(countOf(head->nextThought(person()) - person().now(), kMinute), 75, 45);
    }
    EXPECT_NEAR(stays, 1000, 110);
}

TEST(Population, MorePeopleOrFewerNeedsLeaveTheOthersDrawsAlone) {
    const auto small = townWorld();
    const auto large = townWorld({"people.count=900", "needs.fatigue.removed=true"});
    for (const PersonId person : small->population().ids()) {
        EXPECT_EQ(small->population().particularsOf(person).home,
                  large->population().particularsOf(person).home);
        EXPECT_EQ(small->population().growthFactor(person, NeedId(1)),
                  large->population().growthFactor(person, NeedId(0)));
        EXPECT_NEAR(small->population().growthFactor(person, NeedId(1)), 1, 0.2001);
        EXPECT_NEAR(small->population().particularsOf(person).paceFactor, 1, 0.1001);
    }
}

TEST(Population, EachGroupGetsItsShare) {
    const auto world = townWorld({"groups.a.share=0.25", "groups.b.share=0.5", "people.count=400"});
    std::map<GroupId, int> members;
    for (const PersonId person : world->population().ids())
        ++members[world->population().particularsOf(person).group];
    EXPECT_NEAR(members[GroupId(0)], 100, 2);
    EXPECT_NEAR(members[GroupId(1)], 200, 2);
    EXPECT_NEAR(members[GroupId()], 100, 2);
}

TEST(Population, TheFirstThousandsHaveDifferentNames) {
    std::set<std::string> names;
    for (const PersonId person : IdRange<PersonId>(5000))
        names.insert(personName(3, person));
    EXPECT_EQ(names.size(), 5000);
}

TEST(World, CanFollowItsOwnScenarioButNotAnotherSeed) {
    const World world(town());
    EXPECT_TRUE(world.canFollow(town()));
    EXPECT_FALSE(world.canFollow(town({"seed=2"})));
}

} // namespace
} // namespace workaday
