#include "citygen/generate.h"
#include "citygen/island/island.h"
#include "routing/roads/road_map.h"
#include "routing/router.h"
#include "support/command_line.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <set>

namespace workaday {
namespace {

bool overlap(const Rect& one, const Rect& other) {
    return one.low.x < other.high.x && other.low.x < one.high.x && one.low.y < other.high.y &&
           other.low.y < one.high.y;
}

void expectSound(const Scenario& scenario) {
    const City city = generateCity(scenario);
    const Router walker(city.walks);
    const RoadMap map(city.roads, city.walks);
    const Driveway& first = city.roads.driveways[PlaceId(0)];
    std::set<PlaceKindId> kinds;
    std::set<std::string> addresses;
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        kinds.insert(place.kind);
        ASSERT_TRUE(addresses.insert(city.addressOf(id)).second) << city.addressOf(id);
        ASSERT_EQ(city.walks.edges[place.doorEdge].a, place.door);
        ASSERT_LT(walker.length(city.places[PlaceId(0)].doorSpot(), place.door), kUnreachable);
        const Driveway& own = city.roads.driveways[id];
        ASSERT_TRUE(map.router.timeBetween(first.departure, own.arrival) &&
                    map.router.timeBetween(own.departure, first.arrival));
        ASSERT_LT(
            (map.network.pointAt({own.arrival.lane, {}, own.arrival.offset}) - city.walks.nodes[place.door])
                .length(),
            12);
    }
    EXPECT_EQ(kinds.size(), scenario.placeKinds.size());
    EXPECT_EQ(std::ranges::count(city.roads.junctions, true, &Junction::isExit), 4);
    EXPECT_LE(city.roads.lanes.size(), kMostLanes);
    for (const Lane& lane : city.roads.lanes)
        ASSERT_GE(lane.length(), kShortestLane);
    for (const EdgeId edge : city.walks.edges.ids())
        ASSERT_EQ(static_cast<bool>(map.network.crossingOn(edge)),
                  city.walks.edges[edge].kind != EdgeKind::Pavement);
    if (scenario.city.chunks > 3)
        return;
    for (const Building& building : city.buildings) {
        for (const Street& street : city.streets)
            ASSERT_FALSE(overlap(
                building.footprint,
                Rect::spanning(street.from, street.to).grown(street.width / 2 + city.pavementWidth - 0.01)));
        for (const Building* other = &*city.buildings.begin(); other != &building; ++other)
            ASSERT_FALSE(overlap(building.footprint, other->footprint));
    }
}

TEST(Island, OfAnySeedAndSizeIsConnectedAndHasEveryKindOfPlace) {
    for (int seed = 1; seed <= 24; ++seed) {
        SCOPED_TRACE(seed);
        const int chunks = seed <= 2 ? 2 + 3 * seed : 2 + seed % 2;
        expectSound(island({"seed=" + std::to_string(seed), "city.chunks=" + std::to_string(chunks),
                            "city.branching=" + std::to_string((seed + 2) % 5 / 4.0),
                            seed % 3 == 0 ? "traffic.side=right" : "traffic.side=left"}));
    }
}

TEST(Island, IsMadeInStagesWithLandmarksFirstAndRoadsRoundThem) {
    const Scenario scenario = island();
    std::vector<IslandPlan> plans;
    planIsland(scenario, [&](IslandStage stage, const IslandPlan& plan) {
        EXPECT_EQ(static_cast<std::size_t>(stage), plans.size());
        plans.push_back(plan);
    });
    ASSERT_EQ(plans.size(), 7);
    EXPECT_EQ(plans.front().side, 48);
    EXPECT_TRUE(plans.front().roads.empty());
    EXPECT_EQ(plans[2].roads.size(), plans[1].roads.size() + 8) << "the ring and four bridges";
    std::vector<std::string> first;
    for (const IslandPlan::Section& section : plans[4].sections) {
        for (const IslandPlan::Lot& lot : section.lots) {
            first.push_back(scenario.placeKinds[lot.kind].name);
            EXPECT_EQ(lot.tiles, section.tiles);
        }
    }
    EXPECT_THAT(first, testing::UnorderedElementsAre("hospital", "town hall"));
    for (const IslandPlan::Section& section : plans.back().sections)
        EXPECT_LE(section.tiles.width() * section.tiles.depth(), 36);
}

TEST(Island, GrowsMoreRoadsTheLikelierTheyAreToBranch) {
    const auto roadsAt = [](const char* chance) {
        std::size_t count = 0;
        planIsland(island({std::string("city.branching=") + chance}),
                   [&](IslandStage stage, const IslandPlan& plan) {
                       count = stage == IslandStage::Roads ? plan.roads.size() : count;
                   });
        return count;
    };
    EXPECT_EQ(roadsAt("0"), 2);
    EXPECT_GT(roadsAt("0.25"), 6);
    EXPECT_GT(roadsAt("0.8"), 2 * roadsAt("0.25"));
}

TEST(Island, AndRoadsThatCannotBeBuiltAreRefusedWithTheReason) {
    const auto refusal = [](const char* example, const char* one, const char* other) {
        const Outcome outcome = cli({"check", example, "--set", one, "--set", other});
        return outcome.exitCode == 2 ? outcome.errors : "";
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusal("island", "city.chunks=2", "places.park.landmarks=16"), HasSubstr("room for 24"));
    EXPECT_THAT(refusal("town", "people.car_share=0.1", "city.blocks=33"), HasSubstr("up to 32 × 32 blocks"));
    EXPECT_THAT(refusal("town", "people.car_share=0.1", "city.road_width=5"), HasSubstr("cannot pass"));
    EXPECT_EQ(cli({"check", "island"}).errors, "");
}

} // namespace
} // namespace workaday
