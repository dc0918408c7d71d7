#include "ui/panels/build/snapping.h"

#include "city/lookup.h"
#include "city/walk_index.h"
#include "citygen/works/on_map/drawing.h"
#include "citygen/works/on_map/places.h"

namespace workaday {
namespace {

// In metres.
constexpr double kStreetGrid = 5;
constexpr double kLotReach = 40;
constexpr double kFrontGarden = 1;

/// One coordinate of the point, as that of a street that runs across that axis.
double alignedOn(const City& city, Vec2 point, double Vec2::* axis, double reach) {
    double aligned = kStreetGrid * std::round(point.*axis / kStreetGrid);
    for (const Street& street : city.streets) {
        if (const double gap = std::abs(street.from.*axis - point.*axis);
            street.length() > 0 && street.from.*axis == street.to.*axis && gap < reach) {
            reach = gap;
            aligned = street.from.*axis;
        }
    }
    return aligned;
}

/// The unit direction from the centre line to the side that the point is on.
Vec2 sideOf(const Street& street, Vec2 point) {
    const Vec2 right = street.direction().turnedRight();
    return (point - street.from).dot(right) < 0 ? -right : right;
}

Vec2 snapToMappedWalks(const WalkGraph& walks, Vec2 point, double reach) {
    Vec2 nearest = snapToMetres(point);
    for (const EdgeId id : walks.edges.ids()) {
        if (walks.edges[id].isClosed || walks.edges[id].kind != EdgeKind::Pavement)
            continue;
        if (const Vec2 on = walks.pointOf(spotNear(walks, id, point)); (on - point).length() < reach) {
            reach = (on - point).length();
            nearest = on;
        }
    }
    return nearest;
}

} // namespace

Vec2 snapToMetres(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

Rect lotNear(const City& city, Vec2 point, Vec2 size) {
    const std::optional<Stretch> stretch = stretchAt(city, point, kLotReach);
    if (!stretch)
        return Rect::around(snapToMetres(point), size);
    if (city.atlas) {
        const StreetCourse course = courseOf(city, stretch->street);
        const double along = course.line.alongOf(point);
        const bool isLeft = course.line.directionAt(along).cross(point - course.line.pointAt(along)) > 0;
        return on_map::lotBeside(city, course, along, isLeft ? -1 : 1, size);
    }
    const Street& street = city.streets[stretch->street];
    const auto setbackFrom = [&](double width) {
        return width > 0 ? width / 2 + city.pavementWidth + kFrontGarden : 0;
    };
    const double first = stretch->first.along + setbackFrom(stretch->first.crossWidth);
    const double last = stretch->last.along - setbackFrom(stretch->last.crossWidth) - size.x;
    const double along = std::max(first, std::min(last, std::round(street.alongOf(point) - size.x / 2)));
    const Vec2 aside = sideOf(street, point);
    const double setback = setbackFrom(street.width);
    return Rect::spanning(street.pointAt(along) + aside * setback,
                          street.pointAt(along + size.x) + aside * (setback + size.y));
}

Vec2 snapToStreets(const City& city, Vec2 point, double reach) {
    if (city.atlas)
        return on_map::streetEndFor(city, snapToMetres(point));
    const Vec2 aligned{alignedOn(city, point, &Vec2::x, reach), alignedOn(city, point, &Vec2::y, reach)};
    const std::optional<Stretch> stretch = stretchAt(city, point, reach);
    if (!stretch)
        return aligned;
    const Street& street = city.streets[stretch->street];
    for (const StreetStop& stop : {stretch->first, stretch->last})
        if (std::abs(stop.along - street.alongOf(point)) < reach + stop.crossWidth)
            return street.pointAt(stop.along);
    return Rect::spanning(stretch->from, stretch->to).nearestTo(aligned);
}

Vec2 snapStreetEnd(const City& city, Vec2 start, Vec2 point, double reach) {
    if (city.atlas)
        return snapToStreets(city, point, reach);
    const auto axis = std::abs(point.x - start.x) > std::abs(point.y - start.y) ? &Vec2::x : &Vec2::y;
    Vec2 end = start;
    // Past the shore or the ring road, it ends at the last street.
    end.*axis = city.bounds.shrunk(reach).nearestTo(point).*axis;
    end.*axis = snapToStreets(city, end, reach).*axis;
    return end;
}

Vec2 snapToWalks(const City& city, Vec2 point, double reach) {
    if (city.atlas)
        return snapToMappedWalks(city.walks, point, std::max(reach, kLaneWidth + city.pavementWidth));
    if (const std::optional<Patch> path = footpathNear(city, point, reach))
        for (const Vec2 end : {path->from, path->to})
            if ((end - point).length() < reach)
                return end;
    const std::optional<Stretch> stretch = stretchAt(city, point, reach);
    if (!stretch)
        return snapToMetres(point);
    const Street& street = city.streets[stretch->street];
    return street.pointAt(std::round(street.alongOf(point))) +
           sideOf(street, point) * ((street.width + city.pavementWidth) / 2);
}

} // namespace workaday
