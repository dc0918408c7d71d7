#include "city/lookup.h"
#include "sim/flow/city_flows.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <numeric>

namespace workaday {
namespace {

/// One house at the south of a ring with a crossroads in it, and one office at the north.
Scenario commuters(const std::string& carShare, const std::string& more = {}) {
    return town({"city.kind=land", "city.blocks=4", "city.block_size=93", "people.count=2400",
                 "people.walk_speed=1", "people.car_share=" + carShare, "flow.peak_share=0.5",
                 "flow.half_life=2", "traffic.minor_speed=50",
                 "city.edits=['draw street from 0,-200 to 0,200', 'draw street from -200,0 to 200,0', "
                 "'build home from -110,-192 to -100,-182', 'build office from 100,182 to 110,192'" +
                     more + "]"});
}

void stepRounds(CityFlows& flows, std::size_t rounds) {
    for (std::size_t slice = 0; slice < rounds * CityFlows::kSlicesPerRound; ++slice)
        flows.step();
}

/// Over the lanes that cross a line from west to east.
double drivenAcross(const CityFlows& flows, double north, double west = -300, double east = 300) {
    double sum = 0;
    for (const LaneId id : flows.world()->city().roads.lanes.ids())
        if (const Lane& lane = flows.world()->city().roads.lanes[id];
            (lane.start.y - north) * (lane.end.y - north) < 0 && lane.start.x > west && lane.start.x < east)
            sum += flows.driving().flow(id.index());
    return sum;
}

TEST(CityFlows, CountEveryWalkToWorkAndBackFromTheFirstRoundOn) {
    CityFlows flows(std::make_shared<const World>(commuters("0")), CityFlows::Scope::WalkingToo);
    const City& city = flows.world()->city();
    for (const std::size_t rounds : {1, 10}) {
        stepRounds(flows, rounds);
        double sum = 0;
        for (const EdgeId id : city.walks.edges.ids())
            if (const Edge& edge = city.walks.edges[id];
                (city.walks.nodes[edge.a].y - 100) * (city.walks.nodes[edge.b].y - 100) < 0)
                sum += flows.walking().flow(id.index());
        EXPECT_NEAR(sum, 2400 * 2 * 0.5, 1e-6);
    }
}

TEST(CityFlows, SpreadDriversAndLetAClosedStreetDieAway) {
    CityFlows flows(std::make_shared<const World>(commuters("1")), CityFlows::Scope::Driving);
    stepRounds(flows, 20);
    EXPECT_NEAR(drivenAcross(flows, 100), 2400, 1e-6);
    const double middle = drivenAcross(flows, 100, -50, 50);
    EXPECT_GT(middle, 400);
    EXPECT_LT(middle, 2000);

    flows.moveTo(std::make_shared<const World>(*flows.world(), commuters("1", ", 'close road at 0,100'")));
    stepRounds(flows, 2);
    EXPECT_NEAR(drivenAcross(flows, 100, -50, 50), middle / 2, middle / 500);
    stepRounds(flows, 2);
    EXPECT_NEAR(drivenAcross(flows, 100, -50, 50), middle / 4, middle / 500);
    EXPECT_NEAR(drivenAcross(flows, 100), 2400, 1e-6);
}

TEST(CityFlows, KeepNothingForEachPerson) {
    const auto bytesWith = [](const std::string& people) {
        CityFlows flows(townWorld({"people.count=" + people}), CityFlows::Scope::WalkingToo);
        flows.step();
        return flows.bytes();
    };
    EXPECT_EQ(bytesWith("100"), bytesWith("100000"));
}

TEST(CityFlows, SendGuidedDriversRoundTheBusiestStreet) {
    const auto shareThroughMiddle = [](bool isGuided) {
        Scenario scenario = commuters("1");
        scenario.people.count = 1500;
        scenario.flow = {2, 1, isGuided};
        scenario.placeKinds[findNamed(scenario.placeKinds, "office")].parking = 1500;
        workaday::Run run(scenario);
        std::set<std::pair<VehicleId, LaneId>> seen;
        while (run.engine().now() < at(1, 12)) {
            run.step();
            run.engine().streets()->traffic().forEachVehicle(
                [&](const Vehicle& vehicle) { seen.emplace(vehicle.id, vehicle.at.lane); });
        }
        std::map<LaneId, double> users;
        for (const auto& [vehicle, lane] : seen)
            ++users[lane];
        double most = 0;
        for (const auto& [id, count] : users)
            if (const Lane& lane = run.engine().world().city().roads.lanes[id];
                lane.start.y < -100 && lane.end.y > -100)
                most = std::max(most, count);
        return most / 1500;
    };
    EXPECT_GT(shareThroughMiddle(false), 0.9);
    EXPECT_LT(shareThroughMiddle(true), 0.8);
}

} // namespace
} // namespace workaday
