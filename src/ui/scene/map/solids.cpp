#include "ui/scene/map/solids.h"

namespace workaday {

std::vector<BuildingPart> partsOf(BuildingId id, const City& city, const City& site) {
    const double height = city.buildings[id].height;
    const Structure* structure = structureOf(city, id);
    std::vector<BuildingPart> parts;
    if (!structure || structure->parts.empty()) {
        for (Polygon& plan : footprintOf(city, id))
            parts.push_back({std::move(plan), 0, height});
        return parts;
    }
    const double stretch = height / site.buildings[id].height;
    for (const BuildingPart& part : structure->parts)
        parts.push_back({part.plan, part.base * stretch, part.top * stretch});
    return parts;
}

std::optional<float> distanceTo(const Ray& ray, const Polygon& plan, double base, double top) {
    // The part of the ray that is at its heights.
    constexpr double kFar = 1e5;
    const double climb = ray.direction.y() == 0 ? 1 / (kFar * kFar) : ray.direction.y();
    const auto [low, high] = std::minmax({(base - ray.origin.y()) / climb, (top - ray.origin.y()) / climb});
    const double enters = std::max(low, 0.0);
    const double leaves = std::min(high, kFar);
    if (enters > leaves)
        return std::nullopt;
    const Vec2 from = groundOf(ray.origin) + groundOf(ray.direction) * enters;
    const Vec2 to = groundOf(ray.origin) + groundOf(ray.direction) * leaves;
    double first = plan.contains(from) ? 0 : HUGE_VAL;
    forEachSide(plan, [&](Vec2 a, Vec2 b) {
        if (const double share = shareToMeeting(from, to, a, b); share >= 0)
            first = std::min(first, share);
    });
    return first <= 1 ? std::optional(static_cast<float>(std::lerp(enters, leaves, first))) : std::nullopt;
}

std::pair<Vec2, Vec2> nearestWall(const Shape& footprint, Vec2 point) {
    std::pair<Vec2, Vec2> nearest;
    double least = HUGE_VAL;
    for (const Polygon& polygon : footprint) {
        forEachSide(polygon, [&](Vec2 a, Vec2 b) {
            const Vec2 along = (b - a).unit();
            const Vec2 foot = a + along * std::clamp((point - a).dot(along), 0.0, (b - a).length());
            if (const double distance = (foot - point).length(); distance < least) {
                least = distance;
                nearest = {foot, along.turnedRight()};
            }
        });
    }
    return nearest;
}

} // namespace workaday
