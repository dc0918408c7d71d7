#include "ui/scene/camera_rig.h"

#include "citygen/fairground.h"
#include "citygen/island/island_plan.h"
#include "ui/scene/building_mesh.h"
#include "ui/scene/map/obstacles.h"
#include "ui/scene/map/solids.h"
#include "ui/scene/tower_mesh.h"

#include <QRectF>
#include <QtMath>

namespace workaday {
namespace {

constexpr Orbit kOverShoulder{{}, 0, 14, 16};
constexpr Orbit kOverRoofs{{}, 0, 45, 260};
/// Someone in a tower is seen from this many times as far.
constexpr float kIndoorsFurther = 4.5F;
/// About what the legend covers from the left, in pixels.
constexpr double kLegendWidth = 215;
/// An island opens as close as a city this many metres wide, so that its cars can be seen.
constexpr double kIslandInView = 640;
constexpr double kFairInView = 400;
constexpr double kMapInView = 1100;
constexpr float kChestHeight = 1.6F;
constexpr float kNearest = 5;
constexpr float kLowestEye = 1.2F;
constexpr float kLowestPitch = 4;
constexpr float kHighestPitch = 88;
/// How far the camera keeps from walls and roofs.
constexpr double kClearance = 0.7;

/// The seconds in which a glide covers 63 % of its way.
constexpr double kHandLag = 0.09;
constexpr double kFollowLag = 0.3;
constexpr double kDescentSeconds = 4;
/// A slower frame, such as the first, counts as this long, so that it does not swallow the descent.
constexpr double kLongestDescentStep = 0.3;

float yawOf(Vec2 towardCamera) {
    return static_cast<float>(qRadiansToDegrees(std::atan2(towardCamera.x, -towardCamera.y)));
}

/// On a map: out from the nearest wall, and less so the further off that is.
Vec2 awayFromWalls(Vec2 position, const City& city) {
    constexpr double kReach = 8;
    Vec2 away;
    for (const BuildingId id : city.buildings.ids()) {
        if (city.buildings[id].isGone || !city.buildings[id].footprint.grown(kReach).contains(position))
            continue;
        const auto [wall, outward] = nearestWall(footprintOf(city, id), position);
        away = away + outward * (1 - smoothStep(kReach / 2, kReach, (wall - position).length()));
    }
    return away.length() > 1 ? away.unit() : away;
}

/// Which way the road lies from someone on a pavement, or nothing if they are on a crossing.
Vec2 towardRoad(Vec2 position, const City& city) {
    if (city.atlas)
        return awayFromWalls(position, city);
    for (const Block& block : city.blocks) {
        if (!block.kerb.contains(position))
            continue;
        const Vec2 offset = position - block.kerb.centre();
        const Vec2 toKerb = block.kerb.size() * 0.5 - Vec2{std::abs(offset.x), std::abs(offset.y)};
        return (toKerb.x < toKerb.y ? Vec2{offset.x, 0} : Vec2{0, offset.y}).unit();
    }
    return {};
}

Rect keepOut(const Building& building) {
    return building.footprint.grown(kEavesAllowance + kClearance);
}

float overRoof(const Building& building) {
    return static_cast<float>(building.height + kRoofAllowance + kClearance);
}

BuildingId buildingRound(QVector3D point, const City& city) {
    const auto isNear = [&](const Polygon& plan) {
        return isWithinReach(plan, groundOf(point), kEavesAllowance + kClearance);
    };
    for (const BuildingId id : city.buildings.ids())
        if (const Building& building = city.buildings[id];
            point.y() < overRoof(building) && !building.isGone && keepOut(building).contains(groundOf(point)))
            if (const Structure* mapped = structureOf(city, id);
                !mapped || std::ranges::any_of(mapped->footprint, isNear))
                return id;
    return {};
}

/// The nearest free point: out through a wall, or up over the roofs.
QVector3D outsideBuildings(QVector3D point, const City& city) {
    const BuildingId building = buildingRound(point, city);
    if (!building)
        return point;
    QVector3D nearest = point;
    while (const BuildingId below = buildingRound(nearest, city))
        nearest.setY(overRoof(city.buildings[below]));

    const Rect walls = keepOut(city.buildings[building]).grown(0.01);
    const Vec2 at = groundOf(point);
    std::vector<Vec2> exits{
        {walls.low.x, at.y}, {walls.high.x, at.y}, {at.x, walls.low.y}, {at.x, walls.high.y}};
    if (const Structure* mapped = structureOf(city, building)) {
        const auto [wall, outward] = nearestWall(mapped->footprint, at);
        exits.push_back(wall + outward * (kEavesAllowance + kClearance + 0.01));
    }
    for (const Vec2 exit : exits)
        if (const QVector3D out = lift(exit, point.y());
            point.distanceToPoint(out) < point.distanceToPoint(nearest) && !buildingRound(out, city))
            nearest = out;
    return nearest;
}

} // namespace

void CameraRig::setCity(const City& city) {
    const bool isSameSize = city_ && city_->bounds == city.bounds;
    city_ = &city;
    stopFollowing();
    if (!isSameSize) {
        framing_ = &CameraRig::openingView;
        now_ = free_ = openingView();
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
        free_ = (this->*framing_)();
        now_ = followed_ ? now_ : descent_ ? onTheWayDown(*descent_) : free_;
    }
}

void CameraRig::showWholeCity() {
    framing_ = &CameraRig::wholeCity;
    free_ = wholeCity();
}

void CameraRig::descend() {
    stopFollowing();
    framing_ = &CameraRig::openingView;
    free_ = openingView();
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
    const float farthest = 2 * wholeCity().distance;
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
    if (followed_ || framing_ != &CameraRig::openingView || std::isinf(seconds))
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
        now_ = raisedClear(now_);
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

/// As close as it can be with every corner of the city in the picture.
Orbit CameraRig::wholeCity() const {
    const Rect area = city_->river == Rect()
                          ? city_->bounds
                          : Rect{city_->bounds.low, {city_->river.centre().x, city_->bounds.high.y}};
    const auto across = static_cast<float>(std::max(area.size().x, city_->atlas ? area.size().y : 0));
    Orbit orbit{lift(area.centre() + Vec2{0.03, -0.02} * across, 0), 24, 29, across};
    const auto fits = [&] {
        const Viewpoint view(orbit.eye(), orbit.target, size_);
        const auto isSeen = [&](QVector3D point) {
            const std::optional<QPointF> pixel = view.project(point);
            return pixel && QRectF({}, size_).contains(*pixel);
        };
        return std::ranges::all_of(cornersOf(area), [&](Vec2 corner) { return isSeen(lift(corner, 0)); }) &&
               std::ranges::all_of(city_->buildings, [&](const Building& building) {
                   return building.isGone ||
                          isSeen(lift(building.footprint.centre(), building.height + kRoofAllowance));
               });
    };
    while (!fits() && orbit.distance < 12 * across)
        orbit.distance *= 1.02F;
    return orbit;
}

/// Lower and closer than the whole city: it gives up the corners to show the buildings and the sky.
Orbit CameraRig::openingView() const {
    if (city_->atlas)
        return viewOfMap();
    if (tallestTower(*city_) > city_->bounds.size().x / 4)
        return viewOfTowers();
    const double across =
        city_->isIsland ? std::min(city_->bounds.size().x, kIslandInView) : city_->bounds.size().x;
    const double narrowness = std::max(1.0, 1.55 * size_.height() / size_.width());
    if (isFairground(*city_)) { // from over the gate, and close enough to tell the stalls apart
        const double seen = std::min(across, kFairInView);
        return {lift(approachOf(*city_).centre() + Vec2{0.0, 0.3} * seen, 0), 18, 26,
                static_cast<float>((0.7 * seen + 20) * narrowness)};
    }
    double tallest = 0;
    for (const Building& building : city_->buildings)
        tallest = std::max(tallest, building.height);
    const double distance = std::max((0.9 * across + 70) * narrowness, 3.6 * tallest);
    return {lift(Vec2{0.04, -0.02} * across, 0), 32, 25, static_cast<float>(distance)};
}

/// Of the middle half of the buildings, since a sheet can be mostly fields or sea.
Orbit CameraRig::viewOfMap() const {
    std::array<std::vector<double>, 2> spread{{{0}, {0}}};
    double tallest = 0;
    for (const Building& building : city_->buildings) {
        spread[0].push_back(building.footprint.centre().x);
        spread[1].push_back(building.footprint.centre().y);
        tallest = std::max(tallest, building.height);
    }
    const auto quartile = [&](std::ptrdiff_t which) {
        const std::ptrdiff_t rank = std::ssize(spread[0]) * which / 4;
        for (std::vector<double>& values : spread)
            std::ranges::nth_element(values, values.begin() + rank);
        return Vec2{spread[0].begin()[rank], spread[1].begin()[rank]};
    };
    const double across = std::min(kMapInView, 1.1 * (quartile(3) - quartile(1)).length());
    const double narrowness = std::max(1.0, 1.55 * size_.height() / size_.width());
    const double distance = std::max((0.75 * across + 130) * narrowness, 3.6 * tallest);
    return {lift(quartile(2), 0), 24, 27, static_cast<float>(distance)};
}

/// Every tower from its door to its mast, and to the right of the legend.
Orbit CameraRig::viewOfTowers() const {
    const double tallest = tallestTower(*city_);
    Vec2 middle;
    for (const Tower& tower : city_->towers)
        middle = middle + city_->buildings[tower.building].footprint.centre() *
                              (1.0 / static_cast<double>(city_->towers.size()));
    const double clear = std::min(kLegendWidth, 0.55 * size_.width());
    const QRectF room(clear, 8, size_.width() - clear - 8, 0.9 * size_.height());
    const double aside = std::clamp(clear / 2 * (900 - size_.width()) / 400, 0.0, clear / 2) / size_.height();
    Orbit orbit{{}, 32, 17, static_cast<float>(std::max(tallest, 0.9 * city_->bounds.size().x))};
    const auto fits = [&] {
        const double metresHigh = 2 * orbit.distance * std::tan(qDegreesToRadians(kFieldOfView / 2));
        const double yaw = qDegreesToRadians(orbit.yaw);
        orbit.target =
            lift(middle - Vec2{std::cos(yaw), std::sin(yaw)} * (aside * metresHigh), 0.52 * tallest);
        const Viewpoint view(orbit.eye(), orbit.target, size_);
        return std::ranges::all_of(city_->towers, [&](const Tower& tower) {
            const Building& building = city_->buildings[tower.building];
            return std::ranges::all_of(cornersOf(building.footprint), [&](Vec2 corner) {
                return room.contains(view.project(lift(corner, 0)).value_or(QPointF())) &&
                       room.contains(view.project(lift(corner, 1.08 * building.height)).value_or(QPointF()));
            });
        });
    };
    while (!fits() && orbit.distance < 12 * tallest)
        orbit.distance *= 1.02F;
    return orbit;
}

/// Behind a walker and a little out over the road; across the road from someone who stands, looking along it.
/// Someone in a tower is seen from in front of it.
Orbit CameraRig::followingGoal() const {
    if (followed_->presence == Presence::Indoors)
        return raisedClear({lift(followed_->position, followed_->height + kChestHeight),
                            yawOf(followed_->heading) + 24 + overShoulder_.yaw, overShoulder_.pitch,
                            kIndoorsFurther * overShoulder_.distance});
    if (followed_->presence == Presence::InVehicle)
        return raisedClear({lift(followed_->position, followed_->height + kChestHeight),
                            yawOf(-followed_->heading) + 10 + overShoulder_.yaw,
                            std::min(kHighestPitch, overShoulder_.pitch + 6), 1.6F * overShoulder_.distance});
    Vec2 road = followed_->millsAt ? city_->places[followed_->millsAt].facing
                                   : towardRoad(followed_->position, *city_);
    if (city_->atlas && !followed_->isWalking && road.length() < 0.1)
        road = followed_->heading;
    const Vec2 towardCamera =
        followed_->isWalking ? road * 0.32 - followed_->heading : road * 0.55 + road.turnedRight();
    return raisedClear({lift(followed_->position, kChestHeight), yawOf(towardCamera) + overShoulder_.yaw,
                        overShoulder_.pitch, overShoulder_.distance});
}

bool CameraRig::isHidden(const Orbit& orbit, const std::vector<BuildingId>& nearby) const {
    const Ray sight{orbit.target, (orbit.eye() - orbit.target).normalized()};
    const auto isInTheWay = [&](std::optional<float> hit) {
        return hit && *hit < orbit.distance + kClearance;
    };
    return std::ranges::any_of(nearby, [&](BuildingId id) {
        const double top = city_->buildings[id].height + kRoofAllowance;
        if (!isInTheWay(sight.distanceTo(city_->buildings[id].footprint, top)))
            return false;
        // Someone can be in a passage or an arcade, and then no height would help.
        const Structure* mapped = structureOf(*city_, id);
        return !mapped || std::ranges::any_of(mapped->footprint, [&](const Polygon& plan) {
            return !plan.contains(groundOf(orbit.target)) && isInTheWay(distanceTo(sight, plan, 0, top));
        });
    });
}

/// People are always shown out of doors, so from high enough nothing hides them.
Orbit CameraRig::raisedClear(Orbit orbit) const {
    std::vector<BuildingId> nearby;
    for (const BuildingId id : city_->buildings.ids())
        if (const Building& building = city_->buildings[id];
            !building.isGone &&
            building.footprint.grown(orbit.distance + kClearance).contains(groundOf(orbit.target)))
            nearby.push_back(id);
    while (orbit.pitch < kHighestPitch && isHidden(orbit, nearby))
        orbit.pitch = std::min(kHighestPitch, orbit.pitch + 3);
    return orbit;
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
