#include "analysis/headless_run.h"
#include "record/details.h"
#include "sim/engine.h"
#include "support/command_line.h"
#include "support/scenes.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

/// A week of `highrise`.
struct Week {
    explicit Week(const std::vector<std::string>& settings) {
        const auto world = std::make_shared<const World>(highrise(settings));
        const auto people = static_cast<double>(world->population().size());
        const auto hear = [&](std::span<const Event> events, Time) {
            for (const Event& event : events) {
                if (event.kind == EventKind::Upset)
                    lost[upsetIn(event).cause] += upsetIn(event).amount / people;
                if (event.kind == EventKind::Vacated && reasonIn<Vacating>(event) == Vacating::UnhappyWorkers)
                    ++officesLeft;
            }
        };
        const Commons commons = runHeadless(world, 7, hear).commons.value();
        totals = commons.totals;
        happiness = commons.mood(world->scenario().happiness).happiness();
        refusalsEach = static_cast<double>(totals.refused) / people;
    }

    Cause chiefCause() const {
        return Cause(static_cast<std::size_t>(std::ranges::max_element(lost.items) - lost.items.begin()));
    }

    /// For each person, before any recovery.
    PerCause<double> lost;
    Totals totals;
    double happiness = 0;
    double refusalsEach = 0;
    int officesLeft = 0;
};

const Week& shipped() {
    static const Week week({});
    return week;
}

TEST(Highrise, MostlyWorksAsShipped) {
    const Scenario scenario = highrise();
    EXPECT_GE(scenario.people.count, 1000);
    EXPECT_EQ(std::ranges::count_if(scenario.connectors, &Connector::isLift), 4);
    EXPECT_LT(shipped().totals.liftWaitAt(0.9), 3 * kMinute);
    EXPECT_GT(shipped().happiness, 0.95);
    EXPECT_LT(shipped().totals.movedOut, 5);
    EXPECT_GT(shipped().totals.repairs, 20);
}

TEST(Highrise, TheCinemaEmptiesAllAtOnce) {
    const auto world = std::make_shared<const World>(highrise());
    std::vector<Time> left;
    for (const Event& event : eventsUntil(world, at(2, 0)))
        if (event.kind == EventKind::Finished && world->kindOf(event.place).name == "cinema")
            left.push_back(event.time);
    EXPECT_GT(left.size(), 150);
    EXPECT_THAT(left, testing::Each(at(1, 21, 30)));
}

TEST(Happiness, WithoutRestaurantsPeopleHaveNowhereToEatAndMoveOut) {
    const Week week({"floors.\"food court\".removed=true", "floors.\"sky restaurants\".removed=true",
                     "groups.staff.removed=true"});
    EXPECT_EQ(week.chiefCause(), kNowhereCause);
    EXPECT_GT(week.lost[kNowhereCause], shipped().lost[kNowhereCause] + 0.4);
    EXPECT_LT(week.happiness, shipped().happiness - 0.05);
    EXPECT_GT(week.totals.movedOut, shipped().totals.movedOut + 20);
}

TEST(Happiness, WithHalfTheLiftsPeopleWaitAndMoveOut) {
    std::vector<std::string> halved;
    for (const Connector& connector : highrise().connectors)
        if (connector.isLift())
            halved.push_back(fmt::format("connectors.{}.cars={}", connector.name, connector.cars / 2));
    const Week week(halved);
    EXPECT_EQ(week.chiefCause(), kLiftCause);
    EXPECT_GT(week.lost[kLiftCause], shipped().lost[kLiftCause] + 0.2);
    EXPECT_LT(week.happiness, shipped().happiness);
    EXPECT_GT(week.totals.movedOut, shipped().totals.movedOut + 20);
}

TEST(Happiness, FourTimesThePeopleAreRefusedMoreOftenAndMakeWayForNewcomers) {
    const Week week({fmt::format("people.count={}", 4 * highrise().people.count)});
    EXPECT_GT(week.refusalsEach, 2 * shipped().refusalsEach + 0.2);
    EXPECT_GT(week.totals.movedOut, 200);
    EXPECT_GT(week.officesLeft, 0);
    EXPECT_GT(week.totals.movedIn, 100);
}

TEST(Happiness, WithoutLiftsOrMaintenanceTheStairsOrTheWearAreBlamed) {
    EXPECT_EQ(
        Week({"people.count=300", "connectors.low.open=false", "connectors.high.open=false"}).chiefCause(),
        kStairsCause);
    EXPECT_EQ(Week({"groups.maintenance.removed=true", "places.office.wear=0.05"}).chiefCause(),
              kRunDownCause);
}

/// Ten residents find nowhere to eat on some days, which costs 0.2 each time.
TEST(Happiness, FallsByItsWeightRecoversOnGoodDaysAndDrivesPeopleOut) {
    const auto personAt = [](Time time, const std::string& days) {
        Engine engine(townWorld({"people={count=10, head=\"routine\", schedule=\"s\"}", "schedules.s={}",
                                 "happiness.enabled=true", "places.restaurant.removed=true",
                                 R"(one_offs.lunch={schedule="s", activity="eat", days=)" + days + "}"}));
        engine.runUntil(time, [](std::span<const Event>, Time) {});
        return std::pair(engine.people().commons()->standingOf(PersonId(3)),
                         engine.people().at(PersonId(3), time).name());
    };
    const std::string twoDays = R"(["mon", "tue"])";
    EXPECT_NEAR(personAt(at(3, 6), twoDays).first.happiness(), 0.6, 1e-6);
    EXPECT_NEAR(personAt(at(4, 6), twoDays).first.happiness(), 0.75, 1e-6);
    EXPECT_EQ(personAt(at(6, 6), twoDays).first.happiness(), 1);

    // Below 0.5 at the midnights that end days 3 and 4; the flat is then vacant for two days.
    const std::string allWeek = R"(["mon", "tue", "wed", "thu", "fri"])";
    EXPECT_FALSE(personAt(at(4, 23), allWeek).first.isAbsent);
    EXPECT_TRUE(personAt(at(6, 23), allWeek).first.isAbsent);
    const auto [newcomer, name] = personAt(at(7, 1), allWeek);
    EXPECT_FALSE(newcomer.isAbsent);
    EXPECT_EQ(newcomer.happiness(), 1);
    EXPECT_NE(name, personAt(at(1, 7), allWeek).second);
}

TEST(Happiness, RunTellsOfPlacesOnlyWhereThereAreCommons) {
    const auto json = nlohmann::json::parse(
        cli({"run", "highrise", "--days", "1", "--set", "people.count=4000", "--json"}).results);
    EXPECT_GT(json["places"]["refused"], 0);
    EXPECT_EQ(json["places"]["longest_queue"], 20);
    EXPECT_EQ(json["places"]["moved_out"], 0);
    EXPECT_FALSE(
        nlohmann::json::parse(cli({"run", "town", "--days", "1", "--json"}).results).contains("places"));
}

} // namespace
} // namespace workaday
