#include "city/lookup.h"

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
    return Rect::beside(from, to, width / 2 + pavementWidth);
}

std::optional<Stretch> stretchAt(const City& city, Vec2 point, double slack) {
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

PlaceId placeAt(const City& city, Vec2 point) {
    for (const PlaceId id : city.places.ids())
        if (city.places[id].grounds.contains(point) && !city.places[id].isGone())
            return id;
    return {};
}

std::optional<Patch> footpathNear(const City& city, Vec2 point, double reach) {
    for (const Patch& patch : std::views::reverse(city.works.patches))
        if (patch.kind == Patch::Kind::Footpath && distanceToLine(point, patch.from, patch.to) <= reach)
            return patch;
    return std::nullopt;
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
