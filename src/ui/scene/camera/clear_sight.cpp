#include "ui/scene/camera/clear_sight.h"

#include "city/atlas.h"
#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/map/obstacles.h"
#include "ui/scene/map/solids.h"

namespace workaday {
namespace {

/// How far the camera keeps from walls and roofs.
constexpr double kClearance = 0.7;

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

bool isHidden(const Orbit& orbit, const std::vector<BuildingId>& nearby, const City& city) {
    const Ray sight{orbit.target, (orbit.eye() - orbit.target).normalized()};
    const auto isInTheWay = [&](std::optional<float> hit) {
        return hit && *hit < orbit.distance + kClearance;
    };
    return std::ranges::any_of(nearby, [&](BuildingId id) {
        const double top = city.buildings[id].height + kRoofAllowance;
        if (!isInTheWay(sight.distanceTo(city.buildings[id].footprint, top)))
            return false;
        // Someone can be in a passage or an arcade, and then no height would help.
        const Structure* mapped = structureOf(city, id);
        return !mapped || std::ranges::any_of(mapped->footprint, [&](const Polygon& plan) {
            return !plan.contains(groundOf(orbit.target)) && isInTheWay(distanceTo(sight, plan, 0, top));
        });
    });
}

} // namespace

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

Orbit raisedClear(Orbit orbit, const City& city) {
    std::vector<BuildingId> nearby;
    for (const BuildingId id : city.buildings.ids())
        if (const Building& building = city.buildings[id];
            !building.isGone &&
            building.footprint.grown(orbit.distance + kClearance).contains(groundOf(orbit.target)))
            nearby.push_back(id);
    while (orbit.pitch < kHighestPitch && isHidden(orbit, nearby, city))
        orbit.pitch = std::min(kHighestPitch, orbit.pitch + 3);
    return orbit;
}

} // namespace workaday
