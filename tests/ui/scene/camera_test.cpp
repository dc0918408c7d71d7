#include "sim/run.h"
#include "support/scenes.h"
#include "ui/scene/camera/camera_rig.h"
#include "ui/scene/mesh.h"
#include "ui/scene/people/crowd.h"
#include "ui/scene/picking.h"

#include <QRectF>

#include <gtest/gtest.h>

namespace workaday {
namespace {

constexpr double kAtOnce = std::numeric_limits<double>::infinity();
constexpr QSizeF kViewSize(900, 600);

class Camera : public testing::Test {
protected:
    Camera() {
        camera.setCity(city);
        camera.setSize(kViewSize);
    }

    bool isInsideABuilding() const {
        const QVector3D eye = camera.viewpoint().eye();
        return std::ranges::any_of(city.buildings, [&](const Building& building) {
            return building.footprint.grown(0.3).contains(groundOf(eye)) && eye.y() < building.height + 3;
        });
    }
    double pixelsBetween(QVector3D point, QPointF pixel) const {
        return (camera.viewpoint().project(point).value() - pixel).manhattanLength();
    }

    workaday::Run run{town()};
    const City& city = run.engine().world().city();
    CameraRig camera;
};

TEST_F(Camera, ZoomsTowardThePointerAndPansWithIt) {
    const QPointF pointer(700, 400);
    const Ray ray = camera.viewpoint().rayThrough(pointer);
    const QVector3D ground = ray.at(ray.distanceToGround().value());
    const float before = camera.distance();

    camera.zoom(0.5, pointer);
    camera.advance(kAtOnce);
    EXPECT_FLOAT_EQ(camera.distance(), before / 2);
    EXPECT_LT(pixelsBetween(ground, pointer), 1);

    camera.pan(pointer, {500, 450});
    camera.advance(kAtOnce);
    EXPECT_LT(pixelsBetween(ground, {500, 450}), 1);
}

TEST_F(Camera, TheWholeCityFitsAViewOfAnyShape) {
    camera.zoom(0.05F, {10, 10});
    camera.showWholeCity();
    for (const QSizeF size : {kViewSize, QSizeF(400, 900), QSizeF(1900, 300)}) {
        camera.setSize(size);
        camera.advance(kAtOnce);
        for (const Vec2 corner : cornersOf(city.bounds))
            EXPECT_TRUE(QRectF({}, size).contains(camera.viewpoint().project(lift(corner, 0)).value()));
    }
}

TEST_F(Camera, FollowsThroughADayWithoutEnteringABuildingAndThenReturns) {
    run.advanceTo(at(2, 0));
    const QVector3D overview = camera.viewpoint().eye();
    Crowd crowd(run.engine().world());
    Moment moment = run.record().momentAt(at(1, 8));
    for (int frame = 0; frame < 2400; ++frame) {
        run.record().seek(moment, at(1, 8) + frame * 20 * kSecond);
        crowd.follow(run.record(), moment);
        const Figure figure = crowd.figureOf(PersonId(frame / 200), moment);
        camera.follow(figure);
        camera.orbit(frame > 1200 ? 1.5F : 0, 0);
        camera.advance(1.0 / 30);
        ASSERT_FALSE(isInsideABuilding()) << "frame " << frame;
        if (frame % 200 > 150) {
            ASSERT_LT((camera.viewpoint().eye() - lift(figure.position, 0)).length(), 25)
                << "frame " << frame;
            ASSERT_LT(pixelsBetween(lift(figure.position, 1.6), {450, 300}), 10) << "frame " << frame;
        }
    }
    camera.stopFollowing();
    camera.advance(kAtOnce);
    EXPECT_LT((camera.viewpoint().eye() - overview).length(), 0.1);
}

TEST_F(Camera, CannotBeDrivenIntoABuilding) {
    Dice dice(1, Purpose("camera"));
    const auto anyPixel = [&] { return QPointF(dice.between(0, 900), dice.between(0, 600)); };
    for (int move = 0; move < 3000; ++move) {
        camera.zoom(static_cast<float>(dice.between(0.6, 1.4)), anyPixel());
        camera.orbit(static_cast<float>(dice.between(-30, 30)), static_cast<float>(dice.between(-10, 10)));
        camera.pan(anyPixel(), anyPixel());
        camera.advance(0.05);
        ASSERT_FALSE(isInsideABuilding());
    }
}

TEST_F(Camera, PicksAPersonBeforeABuildingUnlessItHidesThem) {
    const Building& tower = *std::ranges::max_element(city.buildings, {}, &Building::height);
    const Vec2 south = tower.footprint.at(0.5, 0) - Vec2{0, 0.5};
    const Viewpoint view(lift(south - Vec2{0, 2}, 3), lift(south, 1), kViewSize);
    const QPointF middle(450, 300);

    const Figure inFront{PersonId(3), south, {0, 1}};
    EXPECT_EQ(pick(middle, view, std::span(&inFront, 1), run.engine().world()),
              Selection::following(PersonId(3)));
    for (const double ahead : {0.01, 0.1, 0.3, 0.6, 1.0, 1.5}) {
        const Figure beside{PersonId(4), south + Vec2{6, ahead - 4.5}, {0, 1}};
        EXPECT_EQ(pick(middle, view, std::span(&beside, 1), run.engine().world()),
                  Selection{.place = tower.place});
    }
    const Figure behind{PersonId(3), south + Vec2{0, 1}, {0, 1}};
    EXPECT_EQ(pick(view.project(lift(behind.position, 1)).value(), view, std::span(&behind, 1),
                   run.engine().world()),
              Selection{.place = tower.place});
    EXPECT_EQ(pick({450, 0}, camera.viewpoint(), {}, run.engine().world()), Selection{});
}

} // namespace
} // namespace workaday
