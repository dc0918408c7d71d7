#include "base/dice.h"
#include "citygen/grid.h"
#include "routing/router.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace workaday {
namespace {

Scenario gridOf(int blocks, int seed) {
    return town({"city.blocks=" + std::to_string(blocks), "seed=" + std::to_string(seed)});
}

/// Judged from the blocks' outlines alone, not from what the graph says its edges are.
bool isOnPavementOrCrossing(const City& city, Vec2 point) {
    const double width = city.pavementWidth;
    int cornersInLine = 0;
    for (const Block& block : city.blocks) {
        if (block.kerb.contains(point))
            return !block.kerb.shrunk(width).contains(point);
        const Vec2 nearest = block.kerb.nearestTo(point);
        const Vec2 inset = nearest - block.kerb.centre();
        const bool facesIt = nearest.x == point.x || nearest.y == point.y;
        const bool isAtCorner =
            std::min(std::abs(inset.x), std::abs(inset.y)) >= block.kerb.size().x / 2 - width;
        cornersInLine += facesIt && isAtCorner && (nearest - point).length() <= 12 ? 1 : 0;
    }
    return cornersInLine == 2;
}

TEST(Grid, TheTownIs366MetresAcrossWithTheRiverToItsEast) {
    const City city = generateGrid(town());
    EXPECT_EQ(city.bounds.size(), (Vec2{366, 366}));
    EXPECT_EQ(city.blocks.front().kerb, (Rect{{-171, -171}, {-135, -135}}));
    EXPECT_EQ(city.blocks[1].kerb.low.x, -128);
    EXPECT_GT(city.river.low.x, city.bounds.high.x);
}

TEST(Grid, TwentySeedsGiveCitiesOfTheReferenceKind) {
    std::map<PlaceForm, double> meanCount;
    double meanTallest = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        const City city = generateGrid(gridOf(8, seed));
        // Four corners a block and a node a door; an edge a node, and two crossings between neighbours.
        EXPECT_EQ(city.walks.nodes.size(), 256 + city.places.size());
        EXPECT_EQ(city.walks.edges.size(), city.walks.nodes.size() + 224);
        double tallest = 0;
        for (const Building& building : city.buildings) {
            meanCount[building.form] += 1.0 / 20;
            tallest = std::max(tallest, building.height);
            EXPECT_TRUE(building.form != PlaceForm::Shop || building.height == 3);
            EXPECT_TRUE(building.form != PlaceForm::House || (building.height >= 3 && building.height <= 16));
        }
        meanTallest += tallest / 20;
    }
    // 8 central blocks, 18 in the ring and 30 beyond.
    EXPECT_NEAR(meanCount[PlaceForm::House], 8 * (18 * 0.25 + 30 * 0.9), 15);
    EXPECT_NEAR(meanCount[PlaceForm::Shop], 8 * 18 * 0.45, 12);
    EXPECT_NEAR(meanCount[PlaceForm::Tower], 2.5 * (8 + 18 * 0.3), 5);
    EXPECT_NEAR(meanTallest, 80, 8);
}

TEST(Grid, TheCityDependsOnItsSeedAndNotOnItsPeople) {
    const City city = generateGrid(town());
    EXPECT_TRUE(generateGrid(town({"people.count=7", "people.head=random", "needs.hunger.growth=1"})) ==
                city);
    EXPECT_FALSE(generateGrid(town({"seed=2"})) == city);
}

TEST(Grid, EveryCityHasEveryKindOfPlace) {
    for (int blocks = 3; blocks <= 9; ++blocks) {
        Scenario scenario = gridOf(blocks, 0);
        for (scenario.seed = 0; scenario.seed < 60; ++scenario.seed) {
            std::set<PlaceKindId> kinds;
            for (const Place& place : generateGrid(scenario).places)
                kinds.insert(place.kind);
            EXPECT_EQ(kinds.size(), 5) << blocks << " blocks, seed " << scenario.seed;
        }
    }
}

TEST(Grid, BuildingsStandApartInsideThePavementWithAddressesOfTheirOwn) {
    for (const Scenario& scenario : {gridOf(8, 1), town({"city.block_size=30", "city.pavement_width=5"})}) {
        const City city = generateGrid(scenario);
        std::set<std::string> addresses;
        for (const PlaceId id : city.places.ids()) {
            const Rect grounds = city.places[id].grounds;
            EXPECT_GT(std::min(grounds.size().x, grounds.size().y), 3);
            EXPECT_FALSE(isOnPavementOrCrossing(city, grounds.shrunk(0.01).low));
            EXPECT_FALSE(isOnPavementOrCrossing(city, grounds.shrunk(0.01).high));
            const auto overlaps = [&](const Place& other) {
                return grounds.contains(other.grounds.nearestTo(grounds.centre()));
            };
            EXPECT_EQ(std::ranges::count_if(city.places, overlaps), 1);
            EXPECT_TRUE(addresses.insert(city.addressOf(id)).second) << city.addressOf(id);
        }
    }
}

TEST(Grid, EveryDoorCanBeReachedAndEveryWalkStaysOnPavementsAndCrossings) {
    for (const int blocks : {3, 4, 5, 8, 13, 32}) {
        for (int seed = 1; seed <= (blocks < 10 ? 12 : 1); ++seed) {
            SCOPED_TRACE(testing::Message() << blocks << " blocks, seed " << seed);
            const City city = generateGrid(gridOf(blocks, seed));
            const Router router(city.walks);
            for (const Place& place : city.places) {
                ASSERT_EQ(city.walks.pointOf(place.doorSpot()), city.walks.nodes[place.door]);
                ASSERT_LT(router.length(place.doorSpot(), city.places[PlaceId(0)].door), kUnreachable);
            }

            Dice dice(seed, Purpose("walks"));
            const auto anyPlace = [&] { return city.places[PlaceId(dice.below(city.places.size()))]; };
            for (int walk = 0; walk < 15; ++walk) {
                const Place to = anyPlace();
                const Route route = router.route(anyPlace().doorSpot(), to.door);
                const int steps = route.length / 1000 + 1;
                Vec2 last = city.walks.pointOf(route.spotAt(0, city.walks));
                for (int step = 0; step <= steps; ++step) {
                    const Vec2 point =
                        city.walks.pointOf(route.spotAt(static_cast<double>(step) / steps, city.walks));
                    ASSERT_TRUE(isOnPavementOrCrossing(city, point)) << point.x << ", " << point.y;
                    ASSERT_LE((point - last).length(), 1.01);
                    last = point;
                }
                EXPECT_LT((last - city.walks.nodes[to.door]).length(), 1e-9);
            }
        }
    }
}

} // namespace
} // namespace workaday
