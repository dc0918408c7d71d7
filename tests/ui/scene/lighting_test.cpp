#include "record/attendance.h"
#include "sim/run.h"
#include "support/scenes.h"
#include "ui/scene/light/lighting.h"

#include <gtest/gtest.h>

#include <set>

namespace workaday {
namespace {

/// As lighting.glsl reads it.
double shadeAt(const ShadowField::Shadows& shadows, Vec2 point) {
    const QVector3D at(static_cast<float>(point.x), static_cast<float>(-point.y), 1);
    const auto texel = [&](QVector3D toTexel) {
        return static_cast<int>(QVector3D::dotProduct(toTexel, at) + 2 * ShadowField::kSize) %
               ShadowField::kSize;
    };
    const auto* texels = reinterpret_cast<const std::uint16_t*>(shadows.texels.constData());
    return texels[texel(shadows.toRow) * ShadowField::kSize + texel(shadows.toColumn)] *
           ShadowField::kCeiling / 65535;
}

TEST(ShadowField, ATowerShadesWhatLiesBehindItFromAnySide) {
    const Vec2 foot{30, -20};
    const ShadowField field(Rect::around({}, {400, 400}), {{Rect::around(foot, {4, 4}), 60}}, {});
    for (double angle = 0; angle < 6.28; angle += 0.37) {
        // The light stands 45° up, so the shadow drops a metre for each metre.
        const Vec2 toLight{std::cos(angle), std::sin(angle)};
        const ShadowField::Shadows shadows = field.cast(lift(toLight, 1).normalized());
        EXPECT_NEAR(shadeAt(shadows, foot - toLight * 42), 20, 1.5) << angle;
        EXPECT_EQ(shadeAt(shadows, foot - toLight * 66), 0);
        EXPECT_EQ(shadeAt(shadows, foot + toLight * 10), 0);
        EXPECT_EQ(shadeAt(shadows, foot - toLight * 42 + toLight.turnedRight() * 5), 0);
    }
}

TEST(Daylight, TheSunRisesInTheEastAndSetsInTheWest) {
    EXPECT_GT(daylightAt(at(1, 6)).toSun.x(), 0.99);
    EXPECT_GT(daylightAt(at(1, 12)).toSun.y(), 0.8);
    EXPECT_LT(daylightAt(at(1, 18)).toSun.x(), -0.99);
    EXPECT_EQ(daylightAt(at(1, 12)).night, 0);
    EXPECT_EQ(daylightAt(at(2, 0)).night, 1);
}

TEST(Lighting, WindowsAreLitWhileSomeoneInsideIsAwake) {
    workaday::Run run(town());
    run.advanceTo(at(3, 0));
    const City& city = run.engine().world().city();
    Lighting lighting(nullptr);
    lighting.setCity({city, city.bounds, {}});
    for (const Time time : {at(1, 6), at(2, 1), at(2, 21)}) {
        const Moment moment = run.record().momentAt(time);
        lighting.show({run.record(), moment});
        std::set<PlaceId> withSomeoneAwake;
        for (const PersonId person : moment.everyone())
            if (const Situation& situation = moment.situationOf(person);
                !situation.isWalking() && situation.activity != ActivityId(0))
                withSomeoneAwake.insert(situation.place);
        ASSERT_GT(withSomeoneAwake.size(), 20);
        for (const BuildingId building : city.buildings.ids())
            EXPECT_EQ(lighting.litShareOf(building) > 0,
                      withSomeoneAwake.contains(city.buildings[building].place));
    }
}

} // namespace
} // namespace workaday
