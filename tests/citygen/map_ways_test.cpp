// Where people walk and drive on a map.
#include "base/polyline.h"
#include "citygen/lane_reach.h"
#include "citygen/map/lanes/clearance.h"
#include "routing/roads/road_map.h"
#include "support/map_fixture.h"

namespace workaday {
namespace {

class MapWays : public SmallMap {
protected:
    void loadWithCars(const std::string& side = "right") {
        load({"people.car_share=0.5", "traffic.side=" + side});
    }

    /// The lane that passes the point in about that direction, or none.
    LaneId laneAt(Vec2 drawn, Vec2 direction) const {
        for (const LaneId id : city.roads.lanes.ids()) {
            const Polyline line(city.roads.lanes[id].points());
            if (line.distanceTo(in(drawn)) < 5 &&
                line.directionAt(line.alongOf(in(drawn))).dot(direction) > 0.7)
                return id;
        }
        return {};
    }
    bool canTurn(LaneId from, LaneId to) const {
        return std::ranges::any_of(city.roads.turns,
                                   [&](const LaidTurn& turn) { return turn.from == from && turn.to == to; });
    }
    const Junction& junctionAfter(LaneId lane) const {
        return city.roads.junctions[city.roads.lanes[lane].to];
    }

    /// A house beside each arm. Returns the ways of the west, east, south and north arms.
    std::array<std::int64_t, 4> addCrossroads(const std::string& across = "highway=residential") {
        for (const Vec2 low : {Vec2{-90, 10}, {80, 10}, {10, -90}, {10, 80}})
            map.box(low, low + Vec2{10, 10}, "building=house");
        return {map.way({{-100, 0}, {0, 0}}, across), map.way({{0, 0}, {100, 0}}, across),
                map.way({{0, -100}, {0, -12}, {0, 0}}, "highway=residential"),
                map.way({{0, 0}, {0, 100}}, "highway=residential")};
    }

    static constexpr Vec2 kEast{1, 0};
    static constexpr Vec2 kNorth{0, 1};
};

TEST_F(MapWays, ADoorIsTheEntranceOrElseTheNearestWalk) {
    addStreetAndHouse();
    map.node({10, 15}, "entrance=main");
    map.way({{0, 10}, {10, 10}, {10, 15}, {10, 20}, {0, 20}, {0, 10}}, "building=house");
    load();
    EXPECT_LT(metresFromDoor(placeAt({5, 15}), {10, 15}), 0.1);
    // The pavement of a road of 6.2 m has its middle 4.1 m from the road's.
    EXPECT_LT(metresFromDoor(placeAt({-85, 15}), {-85, 4.1}), 0.1);
}

TEST_F(MapWays, NoDoorIsAcrossWaterARailwayOrAMotorway) {
    for (const std::string barrier :
         {"", "natural=water", "type=multipolygon|natural=water", "waterway=canal", "railway=rail",
          "highway=motorway", "railway=rail|tunnel=yes"}) {
        map = OsmText();
        map.way({{-50, 0}, {50, 0}, {50, 70}, {-50, 70}}, "highway=footway");
        map.box({-10, 20}, {0, 30}, "building=house");
        if (barrier.starts_with("type="))
            map.relation({{"way", map.way({{-300, 8}, {45, 8}}, ""), "outer"}, {"way", 9999, "outer"}},
                         barrier);
        else if (barrier == "natural=water")
            map.box({-300, 8}, {45, 12}, barrier);
        else
            map.way({{-300, 10}, {45, 10}}, barrier);
        load();
        const bool isOpen = barrier.empty() || barrier.ends_with("tunnel=yes");
        EXPECT_LT(metresFromDoor(placeAt({-5, 25}), {-5, isOpen ? 0.0 : 70.0}), 0.1) << barrier;
    }
}

TEST_F(MapWays, WhatOnlyAFragmentLeadsToIsUnreachable) {
    addStreetAndHouse();
    map.way({{0, 300}, {50, 300}}, "highway=footway");
    map.box({10, 305}, {20, 315}, "building=house");
    load();
    EXPECT_EQ(city.places[placeAt({15, 310})].use, PlaceUse::CutOff);
    EXPECT_TRUE(city.places[placeAt({-85, 15})].isInUse());
    EXPECT_EQ(report.countOf(MapFinding::Fragments), 1);
    EXPECT_EQ(report.countOf(MapFinding::Unreachable), 1);
}

TEST_F(MapWays, TheWalksThatServeTheTownAreKeptWithTheirDetours) {
    map.addTown(1);
    map.way({{100, 100}, {200, 330}, {300, 0}}, "highway=footway");
    map.box({305, 0}, {315, 10}, "building=house|layer=-1");
    for (int trail = 0; trail < 9; ++trail)
        map.way({{600, 0}, {900, 10.0 * trail}}, "highway=path");
    map.box({890, -15}, {900, -5}, "building=hut");
    load();
    EXPECT_TRUE(city.places[placeAt({310, 5})].isInUse());
    EXPECT_EQ(report.countOf(MapFinding::Unreachable), 1);
}

TEST_F(MapWays, PavementsThatAreDrawnAreTheOnlyOnes) {
    map.node({60, 0}, "highway=crossing|crossing=zebra");
    map.way({{-40, 0}, {60, 0}, {80, 0}}, "highway=secondary|sidewalk=separate");
    for (const double side : {8, -8}) {
        map.way({{-40, side}, {60, side}}, "highway=footway|footway=sidewalk");
        map.box({-5, 1.5 * side}, {5, 2.5 * side}, "building=house");
    }
    map.way({{60, 8}, {60, 0}, {60, -8}}, "highway=footway|footway=crossing");
    load();
    EXPECT_NEAR(metresBetween({0, 16}, {0, -16}), 60 + 16 + 60, 0.5);
    EXPECT_EQ(report.countOf(MapFinding::Pavements), 0);
    EXPECT_EQ(std::ranges::count(city.walks.edges, EdgeKind::Crossing, &Edge::kind), 1);
}

TEST_F(MapWays, ASquareIsCrossedStraight) {
    map.box({0, 0}, {60, 80}, "highway=pedestrian|area=yes");
    map.way({{-50, 0}, {0, 0}}, "highway=footway");
    map.way({{60, 80}, {110, 80}}, "highway=steps");
    map.box({-45, 3}, {-35, 13}, "building=house");
    map.box({95, 83}, {105, 93}, "building=house");
    load();
    EXPECT_NEAR(metresBetween({-40, 8}, {100, 88}), 40 + 100 + 40, 0.5);
    EXPECT_EQ(city.atlas->areas.front().surface, Surface::Square);
}

TEST_F(MapWays, BridgesAndTunnelsCrossWithoutJoining) {
    for (const std::string level : {"bridge=yes", "tunnel=yes"}) {
        map = OsmText();
        // A figure of eight, whose two straights cross at 0,0.
        map.way({{-100, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 30}}, "highway=residential");
        map.way({{0, 30}, {0, -30}}, "highway=residential|" + level);
        map.way({{0, -30}, {0, -100}, {-100, -100}, {-100, 0}}, "highway=residential");
        map.box({45, 8}, {55, 18}, "building=house");
        map.box({8, 55}, {18, 65}, "building=house");
        map.box({-90, -90}, {-80, -80}, "building=house");
        map.box({80, 80}, {90, 90}, "building=house");
        loadWithCars();
        EXPECT_GT(metresBetween({50, 13}, {13, 60}), 250) << level; // it would be 100 by way of the crossing
        const Lane& over = city.roads.lanes[laneAt({0, 0}, kNorth)];
        EXPECT_EQ(over.levelAt(over.offsetNear(in({0, 0}))), level == "bridge=yes" ? 1 : -1);
        for (const Junction& junction : city.roads.junctions)
            EXPECT_GT((junction.centre - in({0, 0})).length(), 25);
    }
}

TEST_F(MapWays, CarsKeepToTheChosenSideAndTurnRoundAtDeadEnds) {
    addCrossroads("highway=residential|maxspeed=20 mph");
    for (const auto& [side, north] : {std::pair("left", 1.55), {"right", -1.55}}) {
        loadWithCars(side);
        const LaneId out = laneAt({50, 0}, kEast);
        EXPECT_NEAR(city.roads.lanes[out].start.y - in({50, 0}).y, north, 0.05);
        EXPECT_NEAR(city.roads.lanes[out].speedLimit, 8.9408, 1e-4);
        EXPECT_TRUE(canTurn(out, laneAt({50, 0}, -kEast)));
        EXPECT_EQ(LaneReach(city.roads).core().size(), 8);
    }
}

TEST_F(MapWays, TurnRestrictionsAreKept) {
    const auto [west, east, south, north] = addCrossroads();
    map.relation({{"way", west, "from"}, {"node", map.nodeAt({0, 0}), "via"}, {"way", north, "to"}},
                 "type=restriction|restriction=no_left_turn");
    map.relation({{"way", south, "from"}, {"node", map.nodeAt({0, 0}), "via"}, {"way", east, "to"}},
                 "type=restriction|restriction=only_right_turn");
    map.relation({{"way", east, "from"}, {"way", 9999, "to"}}, "type=restriction|restriction=no_left_turn");
    loadWithCars();
    EXPECT_FALSE(canTurn(laneAt({-50, 0}, kEast), laneAt({0, 50}, kNorth)));
    EXPECT_TRUE(canTurn(laneAt({-50, 0}, kEast), laneAt({50, 0}, kEast)));
    EXPECT_FALSE(canTurn(laneAt({0, -50}, kNorth), laneAt({0, 50}, kNorth)));
    EXPECT_TRUE(canTurn(laneAt({0, -50}, kNorth), laneAt({50, 0}, kEast)));
    EXPECT_TRUE(canTurn(laneAt({50, 0}, -kEast), laneAt({0, 50}, kNorth)));
    EXPECT_EQ(report.countOf(MapFinding::BrokenRestrictions), 1);
}

TEST_F(MapWays, TheLesserRoadGivesWayUnlessThereAreSignals) {
    addCrossroads("highway=primary");
    loadWithCars();
    const RoadNetwork network(city.roads, city.walks);
    const RoadTurn& along =
        network.turns()[network.turnBetween(laneAt({-50, 0}, kEast), laneAt({50, 0}, kEast))];
    const RoadTurn& across =
        network.turns()[network.turnBetween(laneAt({0, -50}, kNorth), laneAt({0, 50}, kNorth))];
    EXPECT_NE(across.yieldsTo & along.bit, 0);
    EXPECT_EQ(along.yieldsTo, 0);
    EXPECT_FALSE(junctionAfter(along.from).hasSignals);

    map = OsmText();
    map.node({0, -12}, "highway=traffic_signals");
    addCrossroads("highway=primary");
    loadWithCars();
    EXPECT_TRUE(junctionAfter(laneAt({-50, 0}, kEast)).hasSignals);
}

TEST_F(MapWays, ARoundaboutIsDrivenOneWayRoundAndTellsTheSide) {
    std::vector<Vec2> ring;
    for (int step = 0; step <= 16; ++step)
        ring.push_back({std::round(40 * std::cos(-step * std::numbers::pi / 8)),
                        std::round(40 * std::sin(-step * std::numbers::pi / 8))});
    map.way(ring, "highway=residential|junction=roundabout");
    for (const Vec2 way : {kEast, -kEast, kNorth}) {
        map.way({way * 40, way * 140}, "highway=primary");
        map.box(way * 130 + Vec2{10, 10}, way * 130 + Vec2{20, 20}, "building=house");
    }
    loadWithCars("left");
    EXPECT_EQ(suggestFor(city, scenario).side, RoadSide::Left);
    EXPECT_FALSE(laneAt({0, -40}, kEast));
    ASSERT_TRUE(laneAt({0, -40}, -kEast));
    EXPECT_GT(city.roads.lanes[laneAt({0, -40}, -kEast)].rank,
              city.roads.lanes[laneAt({-90, 0}, kEast)].rank);
}

TEST_F(MapWays, AOneWayStreetThatLeavesTheExtractTrapsNobody) {
    map.addTown(2);
    map.way({{200, 100}, {900, 100}}, "highway=residential|oneway=yes");
    map.way({{0, 100}, {-900, 100}}, "highway=residential|oneway=-1");
    map.box({240, 108}, {250, 118}, "building=house");
    loadWithCars();
    EXPECT_FALSE(laneAt({245, 100}, -kEast));
    EXPECT_TRUE(city.roads.isWayOut(laneAt({245, 100}, kEast)));
    EXPECT_TRUE(city.roads.isWayIn(laneAt({-25, 100}, kEast)));
    const RoadMap roads(city.roads, city.walks, nullptr);
    const Driveway outlying = city.roads.driveways[placeAt({245, 113})];
    for (const Driveway& other : city.roads.driveways)
        ASSERT_TRUE(roads.router.timeBetween(outlying.departure, other.arrival) &&
                    roads.router.timeBetween(other.departure, outlying.arrival));
}

TEST_F(MapWays, ATownOfPathsHasNoCars) {
    map.way({{0, 0}, {100, 0}}, "highway=pedestrian");
    map.box({10, 5}, {20, 15}, "building=house");
    load();
    EXPECT_EQ(suggestFor(city, scenario).carShareAmong(100), 0);
    EXPECT_THAT([&] { loadWithCars(); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("no roads that cars can drive round")));
}

TEST_F(MapWays, LongLanesTouchOnlyWhereTheyAreTooClose) {
    map.way({{0, 0}, {2000, 0}}, "highway=residential");
    map.box({0, 10}, {10, 20}, "building=house");
    map.box({1990, 10}, {2000, 20}, "building=house");
    loadWithCars();
    Roads roads = city.roads;
    roads.turns.clear();
    EXPECT_TRUE(Clearance().findContacts(roads).empty());

    roads.lanes[laneAt({1000, 0}, kEast)] = roads.lanes[laneAt({1000, 0}, -kEast)];
    EXPECT_GT(Clearance().findContacts(roads).size(), 1900U);
}

} // namespace
} // namespace workaday
