#include "ui/scene/map/obstacles.h"

namespace workaday {

void Obstacles::add(std::span<const Vec2> line, double reach) {
    for (std::size_t next = 1; next < line.size(); ++next) {
        bandGrid_.addLine(bands_.size(), line[next - 1], line[next], reach);
        bands_.push_back({line[next - 1], line[next], reach});
    }
}

void Obstacles::add(const Polygon& polygon) {
    polygons_.emplace_back(polygon.bounds(), &polygon);
    polygonGrid_.add(polygons_.size() - 1, polygons_.back().first);
}

bool Obstacles::touch(Vec2 point, double radius) const {
    const Rect area = Rect{point, point}.grown(radius);
    const auto isBandNear = [&](std::size_t index) {
        const Band& band = bands_[index];
        return distanceToLine(point, band.from, band.to) < band.reach + radius;
    };
    const auto isPolygonNear = [&](std::size_t index) {
        const auto& [bounds, polygon] = polygons_[index];
        return bounds.overlaps(area) && isWithinReach(*polygon, point, radius);
    };
    return std::ranges::any_of(bandGrid_.near(area), isBandNear) ||
           std::ranges::any_of(polygonGrid_.near(area), isPolygonNear);
}

bool isWithinReach(const Polygon& polygon, Vec2 point, double radius) {
    bool isNear = polygon.contains(point);
    forEachSide(polygon, [&](Vec2 a, Vec2 b) {
        isNear = isNear ||
                 (Rect::spanning(a, b).grown(radius).contains(point) && distanceToLine(point, a, b) < radius);
    });
    return isNear;
}

} // namespace workaday
