#include "citygen/works/on_map/ground.h"

#include "base/phrase.h"
#include "city/atlas.h"
#include "city/street_course.h"

namespace workaday::on_map {
namespace {

Rect groundBoundsOf(const OrientedBox& area) {
    return Rect::around(area.centre, Vec2{area.reachAlong({1, 0}), area.reachAlong({0, 1})} * 2);
}

bool overlaps(const Polygon& polygon, const OrientedBox& area) {
    const Rect bounds = groundBoundsOf(area);
    bool isCut = false;
    forEachSide(polygon, [&](Vec2 a, Vec2 b) {
        isCut = isCut || (Rect::spanning(a, b).overlaps(bounds) && bandOf(a, b, 0).overlaps(area));
    });
    return isCut || polygon.contains(area.centre);
}

bool standsIn(const City& city, const Place& place, const OrientedBox& area) {
    if (!boxOf(place.grounds).overlaps(area))
        return false;
    const Structure* structure = place.building ? structureOf(city, place.building) : nullptr;
    return !structure || std::ranges::any_of(structure->footprint,
                                             [&](const Polygon& part) { return overlaps(part, area); });
}

/// Whether any piece of the line that `counts` comes within the reach of the area.
bool passes(const std::vector<Vec2>& points, double reach, const OrientedBox& area, const auto& counts) {
    const Rect bounds = groundBoundsOf(area).grown(reach);
    for (std::size_t next = 1; next < points.size(); ++next)
        if (const Vec2 a = points[next - 1], b = points[next];
            Rect::spanning(a, b).overlaps(bounds) && bandOf(a, b, reach).overlaps(area) && counts(a, b))
            return true;
    return false;
}

} // namespace

OrientedBox boxOf(const Rect& area) {
    return {area.centre(), {1, 0}, area.size().x / 2, area.size().y / 2};
}

OrientedBox bandOf(Vec2 from, Vec2 to, double reach) {
    return {lerp(from, to, 0.5), from == to ? Vec2{1, 0} : (to - from).unit(), (to - from).length() / 2,
            reach};
}

std::string placeInTheWay(const Draft& draft, const OrientedBox& area, PlaceId own) {
    const City& city = draft.city;
    const BuildingId ownBuilding = own ? city.places[own].building : BuildingId();
    for (const PlaceId id : draft.places())
        if (id != own && !(ownBuilding && city.places[id].building == ownBuilding) &&
            standsIn(city, city.places[id], area))
            return say("{} is in the way", city.titleOf(id));
    return {};
}

std::string buildingInTheWay(const Draft& draft, const OrientedBox& area) {
    for (const PlaceId id : draft.places())
        if (draft.city.places[id].building && standsIn(draft.city, draft.city.places[id], area))
            return say("{} is in the way", draft.city.titleOf(id));
    return {};
}

StreetId streetOver(const City& city, const OrientedBox& area, double margin) {
    for (const StreetCourse& course : coursesNear(city, groundBoundsOf(area)))
        if (passes(course.line.points(), course.width / 2 + margin, area,
                   [&](Vec2 a, Vec2 b) { return course.levelNear(lerp(a, b, 0.5)) >= 0; }))
            return course.street;
    return {};
}

std::string footpathInTheWay(const City& city, const OrientedBox& area) {
    const auto isLeft = [&](Vec2 a, Vec2 b) {
        const Vec2 nearest =
            lerp(a, b, std::clamp((area.centre - a).dot(b - a) / (b - a).dot(b - a), 0.01, 0.99));
        return std::ranges::none_of(city.works.patches, [&](const Patch& patch) {
            return patch.kind == Patch::Kind::Grass && distanceToLine(nearest, patch.from, patch.to) < 0.06;
        });
    };
    for (const MapLine& line : city.atlas->lines)
        if (line.isWalked() && passes(line.points, line.width / 2, area, isLeft))
            return say("a footpath is in the way");
    return {};
}

std::string landscapeInTheWay(const City& city, const OrientedBox& area, bool mayCrossTrams) {
    for (const MapArea& water : city.atlas->areas)
        if (water.surface == Surface::Water && overlaps(water.plan, area))
            return say("water is in the way");
    for (const MapLine& line : city.atlas->lines) {
        const bool isCrossed = mayCrossTrams && (line.kind == MapLine::Kind::Tram || line.level > 0);
        if (!line.isWalked() && !isCrossed &&
            passes(line.points, line.width / 2, area, [](Vec2, Vec2) { return true; }))
            return line.kind == MapLine::Kind::Stream ? say("water is in the way")
                                                      : say("rails are in the way");
    }
    return {};
}

} // namespace workaday::on_map
