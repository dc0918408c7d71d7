#include "ui/scene/camera/camera_rig.h"

#include "citygen/island/island_plan.h"
#include "ui/scene/buildings/tower_mesh.h"
#include "ui/scene/camera/clear_sight.h"
#include "ui/scene/camera/framings.h"

#include <QtMath>

namespace workaday {
namespace {

constexpr Orbit kOverShoulder{{}, 0, 14, 16};
constexpr Orbit kOverRoofs{{}, 0, 45, 260};
/// Someone in a tower is seen from this many times as far.
constexpr float kIndoorsFurther = 4.5F;
constexpr float kChestHeight = 1.6F;
constexpr float kNearest = 5;
constexpr float kLowestEye = 1.2F;
constexpr float kLowestPitch = 4;

/// The seconds in which a glide covers 63 % of its way.
constexpr double kHandLag = 0.09;
constexpr double kFollowLag = 0.3;
constexpr double kDescentSeconds = 4;
/// A slower frame, such as the first, counts as this long, so that it does not swallow the descent.
constexpr double kLongestDescentStep = 0.3;

float yawOf(Vec2 towardCamera) {
    return static_cast<float>(qRadiansToDegrees(std::atan2(towardCamera.x, -towardCamera.y)));
}

} // namespace

void CameraRig::setCity(const City& city) {
    const bool isSameSize = city_ && city_->bounds == city.bounds;
    city_ = &city;
    stopFollowing();
    if (!isSameSize) {
        framing_ = openingViewOf;
        now_ = free_ = openingViewOf(*city_, size_);
        descent_.reset();
        if (city.isIsland)
            descend();
    }
}

void CameraRig::setSize(QSizeF size) {
    if (size.isEmpty())
        return;
    size_ = size;
    if (framing_) {
        free_ = framing_(*city_, size_);
        now_ = followed_ ? now_ : descent_ ? onTheWayDown(*descent_) : free_;
    }
}

void CameraRig::showWholeCity() {
    framing_ = viewOfWholeCity;
    free_ = viewOfWholeCity(*city_, size_);
}

void CameraRig::descend() {
    stopFollowing();
    framing_ = openingViewOf;
    free_ = openingViewOf(*city_, size_);
    descent_ = 0;
    now_ = onTheWayDown(0);
}

void CameraRig::orbit(float yawDegrees, float pitchDegrees) {
    Orbit& changed = followed_ ? overShoulder_ : free_;
    changed.yaw += yawDegrees;
    changed.pitch = std::clamp(changed.pitch + pitchDegrees, kLowestPitch, kHighestPitch);
    if (!followed_)
        framing_ = nullptr;
}

void CameraRig::pan(QPointF from, QPointF to) {
    if (followed_)
        return;
    free_.target += groundUnder(free_, from) - groundUnder(free_, to);
    keepOverLand();
}

void CameraRig::zoom(float factor, QPointF toward) {
    const float farthest = 2 * viewOfWholeCity(*city_, size_).distance;
    if (followed_) {
        overShoulder_.distance = std::clamp(overShoulder_.distance * factor, kNearest, farthest);
        return;
    }
    factor = std::clamp(free_.distance * factor, kNearest, farthest) / free_.distance;
    QVector3D anchor = groundUnder(free_, toward);
    const Ray ray = Viewpoint(free_.eye(), free_.target, size_).rayThrough(toward);
    for (const Tower& tower : city_->towers) {
        const Building& building = city_->buildings[tower.building];
        if (const std::optional<float> hit = ray.distanceTo(building.footprint, building.height);
            hit && !building.isGone && *hit < ray.origin.distanceToPoint(anchor))
            anchor = ray.at(*hit);
    }
    free_.target = anchor + (free_.target - anchor) * factor;
    free_.distance *= factor;
    keepOverLand();
}

void CameraRig::lookAt(Vec2 point) {
    free_.target = lift(point, 0);
    free_.pitch = std::max(free_.pitch, kOverRoofs.pitch);
    free_.distance = std::clamp(free_.distance, kOverRoofs.distance / 3, kOverRoofs.distance);
    keepOverLand();
}

void CameraRig::follow(const Figure& figure) {
    if (!followed_)
        overShoulder_ = kOverShoulder;
    // Carried along with them, so that the glide never trails a fast clock.
    // Getting in and pulling out are leaps, though, which it glides after.
    const auto seatOf = [](const Figure& who) {
        return who.presence != Presence::InVehicle ? 0 : who.isWalking ? 1 : 2;
    };
    if (followed_ && followed_->person == figure.person && seatOf(*followed_) == seatOf(figure))
        now_.target += lift(figure.position - followed_->position, figure.height - followed_->height);
    followed_ = figure;
}

void CameraRig::stopFollowing() {
    followed_.reset();
}

bool CameraRig::advance(double seconds) {
    if (followed_ || framing_ != openingViewOf || std::isinf(seconds))
        descent_.reset();
    if (descent_) {
        const double done = *descent_ + std::min(seconds, kLongestDescentStep) / kDescentSeconds;
        now_ = onTheWayDown(done);
        descent_ = done < 1 ? std::optional(done) : std::nullopt;
        return true;
    }
    Orbit goal = followed_ ? followingGoal() : free_;
    goal.yaw = now_.yaw + std::remainder(goal.yaw - now_.yaw, 360.0F);
    const float toGo = (goal.target - now_.target).length();
    const float remoteness = std::abs(std::log(goal.distance / now_.distance));
    if (toGo < 1e-3F * goal.distance && remoteness < 1e-3F &&
        std::abs(goal.yaw - now_.yaw) + std::abs(goal.pitch - now_.pitch) < 0.1F) {
        now_ = goal;
        return false;
    }

    const bool isLongWay = followed_ || remoteness > 1;
    const auto share = static_cast<float>(1 - std::exp(-seconds / (isLongWay ? kFollowLag : kHandLag)));
    // On the way down the camera keeps as high as it is far, so that it arrives from above the roofs.
    const float distance = followed_ ? std::max(goal.distance, toGo * (1 - share) * 1.5F) : goal.distance;
    now_ = {now_.target + (goal.target - now_.target) * share, std::lerp(now_.yaw, goal.yaw, share),
            std::lerp(now_.pitch, goal.pitch, share),
            now_.distance * std::pow(distance / now_.distance, share)};
    if (followed_ && toGo < 1)
        now_ = raisedClear(now_, *city_);
    return true;
}

Viewpoint CameraRig::viewpoint() const {
    QVector3D eye = now_.eye();
    eye.setY(std::max(eye.y(), kLowestEye));
    return {outsideBuildings(eye, *city_), now_.target, size_};
}

/// It begins straight above the city with north at the top, as on a plan.
Orbit CameraRig::onTheWayDown(double share) const {
    const auto eased = static_cast<float>(smoothStep(0, 1, share));
    const float highest = std::max(free_.distance, static_cast<float>(1.9 * city_->bounds.size().x));
    return {free_.target * eased, free_.yaw * eased, std::lerp(kHighestPitch, free_.pitch, eased),
            highest * std::pow(free_.distance / highest, eased)};
}

/// Behind a walker and a little out over the road; across the road from someone who stands, looking along it.
/// Someone in a tower is seen from in front of it.
Orbit CameraRig::followingGoal() const {
    if (followed_->presence == Presence::Indoors)
        return raisedClear({lift(followed_->position, followed_->height + kChestHeight),
                            yawOf(followed_->heading) + 24 + overShoulder_.yaw, overShoulder_.pitch,
                            kIndoorsFurther * overShoulder_.distance},
                           *city_);
    if (followed_->presence == Presence::InVehicle)
        return raisedClear({lift(followed_->position, followed_->height + kChestHeight),
                            yawOf(-followed_->heading) + 10 + overShoulder_.yaw,
                            std::min(kHighestPitch, overShoulder_.pitch + 6), 1.6F * overShoulder_.distance},
                           *city_);
    Vec2 road = followed_->millsAt ? city_->places[followed_->millsAt].facing
                                   : towardRoad(followed_->position, *city_);
    if (city_->atlas && !followed_->isWalking && road.length() < 0.1)
        road = followed_->heading;
    const Vec2 towardCamera =
        followed_->isWalking ? road * 0.32 - followed_->heading : road * 0.55 + road.turnedRight();
    return raisedClear({lift(followed_->position, kChestHeight), yawOf(towardCamera) + overShoulder_.yaw,
                        overShoulder_.pitch, overShoulder_.distance},
                       *city_);
}

/// Toward the horizon and above it, a point a few times as far as the target stands in.
QVector3D CameraRig::groundUnder(const Orbit& orbit, QPointF pixel) const {
    const Ray ray = Viewpoint(orbit.eye(), orbit.target, size_).rayThrough(pixel);
    const float limit = 3 * orbit.distance;
    return lift(groundOf(ray.at(std::min(limit, ray.distanceToGround().value_or(limit)))), 0);
}

void CameraRig::keepOverLand() {
    const double margin = city_->isIsland ? kBridgeTiles * kTileMetres : city_->river.size().x + 30;
    free_.target = lift(city_->bounds.grown(margin).nearestTo(groundOf(free_.target)),
                        std::clamp<double>(free_.target.y(), 0, tallestTower(*city_)));
    framing_ = nullptr;
}

} // namespace workaday
