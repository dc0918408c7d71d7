#include "city/lookup.h"

#include "city/atlas.h"
#include "city/map_lookup.h"

#include <map>
#include <ranges>

namespace workaday {

std::vector<StreetStop> stopsOf(const City& city, const Street& street) {
    std::map<long, StreetStop> stops;
    const auto stopAt = [&](Vec2 point) -> StreetStop& {
        const double along = street.alongOf(point);
        return stops.try_emplace(std::lround(10 * along), along).first->second;
    };
    for (const Street& other : city.streets) {
        const bool crosses = std::abs(street.direction().dot(other.direction())) < 0.5;
        for (const Vec2 end : {other.from, other.to}) {
            const Vec2 point = street.pointAt(street.alongOf(end));
            if (&other == &street || !street.holds(point) || !other.holds(point))
                continue;
            StreetStop& stop = stopAt(point);
            stop.isJunction = true;
            stop.crossWidth = std::max(stop.crossWidth, crosses ? other.width : 0);
        }
    }
    for (const Vec2 end : {street.from, street.to}) {
        const auto covers = [&](const auto& known) {
            return std::abs(known.second.along - street.alongOf(end)) <= known.second.crossWidth / 2 + 0.01;
        };
        if (std::ranges::none_of(stops, covers))
            stopAt(end);
    }
    const auto found = std::views::values(stops);
    return {found.begin(), found.end()};
}

Rect Stretch::ground(double pavementWidth) const {
    const bool isAlongAxis =
        bends.empty() && std::min(std::abs(from.x - to.x), std::abs(from.y - to.y)) < 0.01;
    return isAlongAxis ? Rect::beside(from, to, width / 2 + pavementWidth)
                       : boundsOf(line().points()).grown(width / 2 + pavementWidth);
}

Polyline Stretch::line() const {
    std::vector<Vec2> points{from};
    points.insert(points.end(), bends.begin(), bends.end());
    points.push_back(to);
    return Polyline(points);
}

Vec2 Stretch::middle() const {
    const Polyline course = line();
    return course.pointAt(course.length() / 2);
}

Vec2 Stretch::nearestTo(Vec2 point) const {
    const Polyline course = line();
    return course.pointAt(course.alongOf(point));
}

Vec2 Footpath::middle() const {
    const Polyline line(points);
    return line.pointAt(line.length() / 2);
}

std::optional<Stretch> stretchAt(const City& city, Vec2 point, double slack) {
    if (city.atlas)
        return stretchOnMap(city, point, slack);
    StreetId nearest;
    double least = city.pavementWidth + slack;
    for (const StreetId id : city.streets.ids()) {
        const Street& street = city.streets[id];
        const double distance = distanceToLine(point, street.from, street.to) - street.width / 2;
        if (street.length() > 0 && distance < least) {
            least = distance;
            nearest = id;
        }
    }
    if (!nearest)
        return std::nullopt;
    const Street& street = city.streets[nearest];
    const std::vector<StreetStop> stops = stopsOf(city, street);
    if (stops.size() < 2)
        return std::nullopt;
    const auto last = std::ranges::lower_bound(stops.begin() + 1, stops.end() - 1, street.alongOf(point), {},
                                               &StreetStop::along);
    const StreetStop first = *std::prev(last);
    return Stretch{nearest,     first, *last, street.pointAt(first.along), street.pointAt(last->along),
                   street.width};
}

std::optional<Vec2> junctionNear(const City& city, Vec2 point, double reach) {
    if (city.atlas)
        return junctionOnMap(city, point, reach);
    const std::optional<Stretch> stretch = stretchAt(city, point, reach);
    if (!stretch)
        return std::nullopt;
    const Vec2 centre =
        (stretch->from - point).length() < (stretch->to - point).length() ? stretch->from : stretch->to;
    const auto isArm = [&](Vec2 way) {
        return std::ranges::any_of(city.streets, [&](const Street& street) {
            return street.holds(centre) && street.holds(centre + way * kShortestLane * 2);
        });
    };
    const auto arms = std::ranges::count_if(std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, isArm);
    return arms >= 3 && (centre - point).length() <= reach ? std::optional(centre) : std::nullopt;
}

RoadJunctionId roadJunctionAt(const Roads& roads, Vec2 centre) {
    constexpr double kLargestJunction = 30;
    std::pair<double, RoadJunctionId> nearest{roads.turns.empty() ? 1 : kLargestJunction, {}};
    for (const Lane& lane : roads.lanes)
        if (lane.use != LaneUse::Gone && !roads.junctions[lane.to].isExit)
            nearest = std::min(nearest, {(roads.junctions[lane.to].centre - centre).length(), lane.to});
    return nearest.second;
}

PlaceId placeAt(const City& city, Vec2 point) {
    if (city.atlas)
        return placeOnMap(city, point);
    for (const PlaceId id : city.places.ids())
        if (city.places[id].grounds.contains(point) && !city.places[id].isGone())
            return id;
    return {};
}

Vec2 pointIn(const City& city, PlaceId place) {
    const Place& site = city.places[place];
    const auto meansIt = [&](Vec2 point) {
        // A point in an edit is rounded.
        return std::ranges::all_of(
            std::array<Vec2, 3>{{{-0.03, -0.02}, {0.03, -0.02}, {0, 0.03}}}, [&](Vec2 off) {
                const PlaceId there = placeAt(city, point + off);
                return there == place ||
                       (there && site.building && city.places[there].building == site.building);
            });
    };
    for (int parts = 2; city.atlas && parts <= 32; parts *= 2)
        for (int row = 1; row < parts; row += 2)
            for (int column = 1; column < parts; column += 2)
                if (const Vec2 point = site.grounds.at(1.0 * column / parts, 1.0 * row / parts);
                    meansIt(point))
                    return point;
    return site.grounds.centre();
}

std::vector<PlaceId> placesWith(const City& city, PlaceId place) {
    const BuildingId building = city.places[place].building;
    std::vector<PlaceId> places;
    for (const PlaceId id : city.places.ids())
        if (id == place || (building && city.places[id].building == building && !city.places[id].isGone()))
            places.push_back(id);
    return places;
}

std::optional<Patch> footpathNear(const City& city, Vec2 point, double reach) {
    for (const Patch& patch : std::views::reverse(city.works.patches))
        if (patch.kind == Patch::Kind::Footpath && distanceToLine(point, patch.from, patch.to) <= reach)
            return patch;
    return std::nullopt;
}

std::optional<Footpath> pathNear(const City& city, Vec2 point, double reach) {
    if (const std::optional<Patch> drawn = footpathNear(city, point, reach))
        return Footpath{{drawn->from, drawn->to}, drawn->width};
    return city.atlas ? mappedPathNear(city, point, reach) : std::nullopt;
}

std::optional<Stretch> stretchOf(const City& city, const Sign& sign) {
    return sign.width < kLaneWidth ? std::nullopt : stretchAt(city, sign.post);
}

Polyline lineOf(const City& city, const Sign& sign) {
    std::vector<Vec2> points{sign.from, sign.to};
    if (const std::optional<Stretch> stretch = city.atlas ? stretchOf(city, sign) : std::nullopt)
        points = stretch->line().points();
    else if (const std::optional<Footpath> path = pathNear(city, sign.post, 0.01); path && path->isMapped)
        points = path->points;
    const Polyline line(points);
    if (line.alongOf(sign.from) > line.alongOf(sign.to))
        std::ranges::reverse(points);
    return Polyline(points);
}

EdgeId crossingNear(const City& city, Vec2 point, double reach) {
    EdgeId nearest;
    for (const EdgeId id : city.walks.edges.ids()) {
        const Edge& edge = city.walks.edges[id];
        if (edge.kind == EdgeKind::Pavement || edge.isClosed)
            continue;
        if (const double distance = distanceToLine(point, city.walks.nodes[edge.a], city.walks.nodes[edge.b]);
            distance < reach) {
            reach = distance;
            nearest = id;
        }
    }
    return nearest;
}

} // namespace workaday
