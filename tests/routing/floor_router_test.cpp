#include "record/details.h"
#include "routing/floor_router.h"
#include "scenario/edit.h"
#include "scenario/validation.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;

constexpr DesignId kTower{0};

std::vector<std::string> connectorsBetween(const Scenario& scenario, Perch from, Perch to) {
    const FloorRouter router(FloorGraph(scenario, kTower), scenario, kTower);
    std::vector<std::string> names;
    for (int hops = 0; router.graph().plateAt(from) != router.graph().plateAt(to); ++hops) {
        if (hops == 30)
            throw std::logic_error("the hops do not reach the goal");
        const FloorRouter::Hop hop = router.firstHop(from, to, [](ConnectorId) { return 0.0; });
        // At a landing they may choose to go on up or down the same stairs.
        if (const Connector& taken = scenario.connectors[hop.connector];
            taken.kind != ConnectorKind::Stairs || names.empty() || names.back() != taken.name)
            names.push_back(taken.name);
        from = Perch::at(hop.floor, router.graph().lines()[hop.connector].tile);
    }
    return names;
}

TEST(FloorGraph, FifteenThousandTilesMakeAHundredNodes) {
    const FloorGraph graph(highrise(), kTower);
    EXPECT_EQ(graph.nodeCount(), 100);
    // The stairs, two escalators, and the four banks.
    EXPECT_EQ(graph.edgeCount(), 99 + 4 + 4 + 28 + 27 + 1 + 39);
}

TEST(FloorGraph, AnUpdateGivesTheGraphThatBuildingAfreshDoes) {
    Scenario scenario = highrise();
    FloorGraph graph(scenario, kTower);
    Dice dice(1, Purpose("floors"));
    for (int change = 0; change < 200; ++change) {
        const std::string connector =
            scenario.connectors[ConnectorId(dice.below(scenario.connectors.size()))].name;
        const Key key = dice.chance(0.3) ? Key{"floors", "cinema", "wall"}
                                         : Key{"connectors", connector,
                                               dice.oneOf(std::array{"tile", "lobby", "open", "levels"})};
        applyEdit(scenario, {key, key.back() == "wall" || key.back() == "tile"
                                      ? Value(static_cast<double>(dice.below(160)))
                                      : anyValueFor(key, scenario, dice)});
        graph.update(scenario);
        ASSERT_TRUE(graph == FloorGraph(scenario, kTower));
        // Wherever every floor is joined, each hop leads on, and the goal is reached.
        if (!findTowerProblem(scenario)) {
            const auto anywhere = [&] {
                return Perch::at(static_cast<int>(dice.below(100)), static_cast<int>(dice.below(150)));
            };
            ASSERT_LT(connectorsBetween(scenario, anywhere(), anywhere()).size(), 10);
        }
    }
}

TEST(FloorRouter, ChangesCarsAtTheSkyLobbyAndTakesEscalatorsTheirOwnWay) {
    const Scenario scenario = highrise();
    EXPECT_THAT(connectorsBetween(scenario, {0, 75}, {90, 10}), ElementsAre("express", "sky"));
    EXPECT_THAT(connectorsBetween(scenario, {20, 75}, {0, 75}), ElementsAre("low"));
    EXPECT_THAT(connectorsBetween(scenario, {0, 100}, {2, 75}), ElementsAre("up escalator"));
    EXPECT_THAT(connectorsBetween(scenario, {2, 100}, {0, 75}), ElementsAre("down escalator"));
    EXPECT_THAT(connectorsBetween(scenario, {32, 20}, {33, 20}), ElementsAre("stairs"));
    EXPECT_THAT(connectorsBetween(highrise({"floors.offices.wall=20"}), {20, 5}, {20, 100}),
                ElementsAre("stairs", "low"))
        << "round a wall";
}

/// One lift that stands in the lobby, and offices on floor 10 only.
constexpr std::string_view kOneLift = R"(
people = {count = 1, head = "timetable", walk_speed = 1, walk_speed_spread = 0}
places.office = {centre = 0, ring = 0}
towers.t = {floors = 11, tiles = 100, floor_height = 4, tile_width = 0.5}
floors.top = {tower = "t", levels = [10, 10], holds = "office", units = 1}
connectors.lift = {tower = "t", kind = "lift", tile = 30, cars = 1, speed = 2, door_time = 5}
)";

TEST(Lifts, ARideTakesTheTimeThatItsPartsAddUpTo) {
    std::vector<std::pair<EventKind, double>> inside;
    std::optional<Time> entered;
    for (const Event& event : eventsUntil(worldOf(kOneLift), at(1, 9))) {
        entered = event.kind == EventKind::Crossed ? entered.value_or(event.time) : entered;
        if (entered)
            inside.emplace_back(event.kind, countOf(event.time - *entered, kSecond));
    }
    using enum EventKind;
    using std::pair;
    // 10 m to the lift; 5 s of doors and 1 s to step in; 40 m at 2 m/s and 4 s to start and stop; 10 m again.
    EXPECT_THAT(inside, ElementsAre(pair(Crossed, 0), pair(Called, 10), pair(CarStopped, 10),
                                    pair(Boarded, 10), pair(CarLeft, 16), pair(CarStopped, 40),
                                    pair(Crossed, 40), pair(Arrived, 50), pair(Started, 50)));
}

TEST(Lifts, ACarCollectsThoseOnItsWayAndNeverTurnsWithRidersAboard) {
    const auto world =
        worldOf(kOneLift, {"people.count=40", "floors.top.levels=[1,10]", "connectors.lift.capacity=100"});
    int runsUp = 0;
    int aboard = 0;
    int fullest = 0;
    for (const Event& event : eventsUntil(world, at(1, 12, 30))) {
        if (event.time < at(1, 12))
            continue;
        if (event.kind == EventKind::CarLeft && carMoveIn(event).to > carMoveIn(event).from) {
            ++runsUp;
            EXPECT_EQ(aboard, 0);
        }
        aboard = event.kind == EventKind::CarStopped && carMoveIn(event).to == 0 ? 0 : aboard;
        fullest = std::max(fullest, aboard += event.kind == EventKind::Boarded ? 1 : 0);
    }
    EXPECT_GE(fullest, 10);
    EXPECT_LE(runsUp, 6) << "one car for each of ten floors would take ten";
}

} // namespace
} // namespace workaday
