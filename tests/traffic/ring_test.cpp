// Vehicles on closed rings of lanes: the flow that a lane carries, and gridlock.
#include "base/portable_math.h"
#include "traffic/traffic.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

constexpr std::size_t kSides = 20;

/// One way round a polygon with sides of 104 m, whose bends are too slight to slow anyone.
Roads ringRoad() {
    const double radius = 104 / (2 * sineOfTurns(0.5 / kSides));
    Roads roads;
    for (std::size_t corner = 0; corner < kSides; ++corner) {
        const double turns = static_cast<double>(corner) / kSides;
        roads.junctions.add({Vec2{sineOfTurns(turns + 0.25), sineOfTurns(turns)} * radius});
    }
    for (const RoadJunctionId from : roads.junctions.ids()) {
        const RoadJunctionId to((from.index() + 1) % kSides);
        const Vec2 start = roads.junctions[from].centre;
        const Vec2 end = roads.junctions[to].centre;
        roads.lanes.add(
            {from, to, start + (end - start).unit() * 2, end - (end - start).unit() * 2, {}, 50 / 3.6});
    }
    return roads;
}

LanePoint halfWayRoundFrom(LaneId lane) {
    return {LaneId((lane.index() + kSides / 2) % kSides), 50};
}

Fleet standingOn(const RoadMap& map, std::size_t perLane) {
    Fleet fleet;
    for (const LaneId lane : map.network.ways().ids()) {
        for (std::size_t rank = 0; rank < perLane; ++rank) {
            const VehicleId id(fleet.driving.size());
            fleet.driving.push_back(
                {.id = id,
                 .at = {lane, {}, 99 - 100 * static_cast<float>(rank) / static_cast<float>(perLane)},
                 .length = 4.3F,
                 .width = 1.8F,
                 .driver = driverOf(1, id, 1.2),
                 .goal = halfWayRoundFrom(lane),
                 .next = map.network.ways()[lane].firstTurn,
                 .state = VehicleState::Driving});
        }
    }
    return fleet;
}

/// Past a point in an hour, once they have settled. Their goals keep ahead of them.
double flowWith(std::size_t perLane) {
    const Roads roads = ringRoad();
    const RoadMap map(roads, {});
    Traffic traffic(map, {}, standingOn(map, perLane));
    for (Time now; now < Time(15 * kMinute); now += kTrafficStep) {
        if (now == Time(5 * kMinute))
            traffic.takeTally();
        for (RoadState::LaneState& lane : traffic.state().lanes)
            for (Vehicle& vehicle : lane.vehicles)
                vehicle.goal = halfWayRoundFrom(vehicle.at.lane);
        EXPECT_TRUE(traffic.step(now).empty());
    }
    return 6 * traffic.takeTally().metres / (104 * kSides);
}

TEST(RingRoad, FlowRisesWithDensityToAPeakAndThenFalls) {
    std::vector<double> flows;
    for (const std::size_t perLane : {1, 2, 3, 4, 5, 6, 8, 11, 14})
        flows.push_back(flowWith(perLane));
    const auto peak = std::ranges::max_element(flows);
    EXPECT_GT(*peak, 1500);
    EXPECT_LT(*peak, 2400);
    EXPECT_TRUE(std::is_sorted(flows.begin(), peak + 1)) << testing::PrintToString(flows);
    EXPECT_TRUE(std::is_sorted(peak, flows.end(), std::greater())) << testing::PrintToString(flows);
    // One car in 104 m, all behind the slowest, who likes 45 to 50 km/h.
    EXPECT_NEAR(flows.front(), 47.5 / 0.104, 25);
    EXPECT_LT(flows.back(), *peak / 3);
}

TEST(RingRoad, AGridlockWithNoWayOutCostsOneIntervention) {
    const Roads roads = ringRoad();
    const RoadMap map(roads, {});
    Traffic traffic(map, {}, standingOn(map, 15));
    std::vector<Time> towed;
    for (Time now; now < Time(3 * kHour) && !traffic.isEmpty(); now += kTrafficStep)
        for (const Traffic::Departure& departure : traffic.step(now))
            if (departure.isByDecree)
                towed.push_back(now);
    ASSERT_EQ(towed.size(), 1);
    EXPECT_GE(towed.front(), Time(2 * kMinute));
    EXPECT_TRUE(traffic.isEmpty());
}

} // namespace
} // namespace workaday
