#include "citygen/grid.h"
#include "support/scenes.h"
#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/space.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

TEST(Chunks, HoldEachBuildingOnceAndAreInFullOnlyNearTheCamera) {
    const City city = generateGrid(town({"city.blocks=100"}));
    Dice dice(1, Purpose("eyes"));
    for (const double height : {2.0, 40.0, 250.0, 2000.0, 20'000.0}) {
        const Vec2 under{dice.between(-2000, 2000), dice.between(-2000, 2000)};
        const CityPlan plan = planCity(city, lift(under, height), under);
        EXPECT_LT(plan.chunks.size(), 50);
        EXPECT_TRUE(plan.lit.shrunk(60).contains(under));
        for (const Building& building : city.buildings) {
            const Vec2 middle = building.footprint.centre();
            const auto holds = [&](const Chunk& chunk) { return chunk.holds(middle, city); };
            ASSERT_EQ(std::ranges::count_if(plan.chunks, holds), 1);
            const double distance = std::hypot((middle - under).length(), height);
            const Detail detail = std::ranges::find_if(plan.chunks, holds)->detail;
            ASSERT_TRUE(distance < 300 ? detail == Detail::Full : distance < 900 || detail != Detail::Full);
        }
    }
}

TEST(Chunks, ATownIsAlwaysWholeAndLessDetailTakesLessMemory) {
    const City city = generateGrid(town());
    const CityPlan plan = planCity(city, {0, 5000, 0}, {});
    ASSERT_EQ(plan.chunks.size(), 1);
    EXPECT_EQ(plan.chunks.front().detail, Detail::Full);
    const auto bytesAt = [&](Detail detail) {
        return buildingMesh(city, {plan.chunks.front().area, detail}, city).packed().bytes();
    };
    EXPECT_LT(3 * bytesAt(Detail::Plain), bytesAt(Detail::Full));
    EXPECT_LT(3 * bytesAt(Detail::Rough), bytesAt(Detail::Plain));
}

} // namespace
} // namespace workaday
