#include "citygen/works/on_map/walks.h"

#include "base/disjoint_sets.h"
#include "city/atlas.h"
#include "city/street_course.h"
#include "city/walk_index.h"
#include "citygen/works/connection.h"
#include "citygen/works/on_map/ground.h"

namespace workaday::on_map {
namespace {

/// In metres.
constexpr double kBarrierDepth = 0.8;

/// The middles of its walls.
std::vector<Vec2> wallsOf(const City& city, const Rect& grounds, PlaceId own) {
    const BuildingId building =
        own && city.places[own].grounds == grounds ? city.places[own].building : BuildingId();
    std::vector<Vec2> middles;
    for (const Polygon& part : building ? footprintOf(city, building) : Shape{polygonOf(grounds)})
        forEachSide(part, [&](Vec2 a, Vec2 b) { middles.push_back(lerp(a, b, 0.5)); });
    return middles;
}

} // namespace

Vec2 directionOf(const Draft& draft, EdgeId edge) {
    return (draft.endOf(edge) - draft.startOf(edge)).unit();
}

std::optional<Foothold> walkNear(const Draft& draft, Vec2 point, double reach,
                                 const std::function<bool(const Foothold&)>& accepts) {
    const WalkGraph& walks = draft.city.walks;
    std::vector<std::tuple<double, double, double, EdgeId>> near;
    for (const EdgeId edge : draft.edges())
        if (const Vec2 on = walks.pointOf(spotNear(walks, edge, point)); (on - point).length() <= reach)
            near.emplace_back((on - point).length(), on.x, on.y, edge);
    std::ranges::sort(near);
    for (const auto& [distance, east, north, edge] : near)
        if (const Foothold foothold{edge, {east, north}}; accepts(foothold))
            return foothold;
    return std::nullopt;
}

std::vector<Foothold> walksAcross(const Draft& draft, Vec2 from, Vec2 to) {
    std::vector<Foothold> met;
    for (const EdgeId edge : draft.edges()) {
        // A little longer, so that the line cannot slip between two edges.
        const Vec2 extra = directionOf(draft, edge) * 0.001;
        if (const double share =
                shareToMeeting(from, to, draft.startOf(edge) - extra, draft.endOf(edge) + extra);
            share >= 0)
            met.push_back({edge, lerp(from, to, share)});
    }
    std::ranges::stable_sort(met, {},
                             [&](const Foothold& foothold) { return (foothold.point - from).length(); });
    return met;
}

bool isPavement(const Draft& draft, EdgeId edge) {
    return draft.city.walks.edges[edge].kind == EdgeKind::Pavement;
}

bool crossesRoad(const City& city, Vec2 from, Vec2 to) {
    for (const StreetCourse& course : coursesNear(city, Rect::spanning(from, to))) {
        const std::vector<Vec2>& points = course.line.points();
        for (std::size_t next = 1; next < points.size(); ++next)
            if (const double share = shareToMeeting(from, to, points[next - 1], points[next]);
                share >= 0 && course.levelNear(lerp(from, to, share)) == 0)
                return true;
    }
    return false;
}

void layWalk(Draft& draft, Vec2 from, Vec2 to) {
    std::vector<Foothold> halts = walksAcross(draft, from, to);
    halts.push_back({{}, to});
    for (NodeId last = draft.nodeAt(from); const Foothold& halt : halts) {
        const NodeId next = draft.nodeAt(halt.point);
        const bool isOverRoad = crossesRoad(draft.city, draft.city.walks.nodes[last], halt.point);
        draft.join(std::exchange(last, next), next, isOverRoad ? EdgeKind::Unmarked : EdgeKind::Pavement);
    }
}

void barWalk(Draft& draft, const Foothold& foothold) {
    const Vec2 start = draft.startOf(foothold.edge);
    const Vec2 onward = directionOf(draft, foothold.edge);
    const double length = (draft.endOf(foothold.edge) - start).length();
    if (length < 3 * kBarrierDepth || !isPavement(draft, foothold.edge))
        return draft.close(foothold.edge);
    const double along = std::clamp((foothold.point - start).length(), kBarrierDepth, length - kBarrierDepth);
    const NodeId before = draft.nodeAt(start + onward * (along - kBarrierDepth / 2));
    const NodeId after = draft.nodeAt(start + onward * (along + kBarrierDepth / 2));
    for (const EdgeId id : draft.edges())
        if (const Edge& edge = draft.city.walks.edges[id];
            std::minmax(edge.a, edge.b) == std::minmax(before, after))
            draft.close(id);
}

std::optional<Vec2> doorFor(const Draft& draft, const Rect& grounds, PlaceId own,
                            const std::function<bool(EdgeId)>& accepts) {
    std::optional<Vec2> door;
    double least = kLongestFrontPath;
    for (const Vec2 wall : wallsOf(draft.city, grounds, own)) {
        const auto isOpenTo = [&](const Foothold& foothold) {
            const OrientedBox way = bandOf(wall, foothold.point, 0);
            const bool isNew = !own || draft.city.places[own].grounds != grounds;
            return isPavement(draft, foothold.edge) && accepts(foothold.edge) &&
                   !(isNew && grounds.contains(foothold.point)) && placeInTheWay(draft, way, own).empty() &&
                   !crossesRoad(draft.city, wall, foothold.point) &&
                   landscapeInTheWay(draft.city, way, true).empty();
        };
        if (const std::optional<Foothold> foothold = walkNear(draft, wall, least, isOpenTo)) {
            least = (foothold->point - wall).length();
            door = foothold->point;
        }
    }
    return door;
}

void rejoinPlaces(Draft& draft) {
    City& city = draft.city;
    DisjointSets parts = partsOf(city.walks);
    std::vector<int> doors(city.walks.nodes.size());
    for (const Place& place : city.places)
        doors[parts.of(place.door.index())] += place.isInUse() ? 1 : 0;
    const auto main = static_cast<std::size_t>(std::ranges::max_element(doors) - doors.begin());
    const auto isJoined = [&](EdgeId edge) { return parts.of(city.walks.edges[edge].a.index()) == main; };

    // All are found first, since a new door cuts an edge that `parts` does not know.
    std::vector<std::pair<PlaceId, Vec2>> found;
    for (const PlaceId id : draft.places())
        if (const Place& place = city.places[id]; !place.isInUse() || parts.of(place.door.index()) != main)
            if (const std::optional<Vec2> door = doorFor(draft, place.grounds, id, isJoined))
                found.emplace_back(id, *door);
    for (const auto& [id, door] : found) {
        city.places[id].door = draft.nodeAt(door);
        city.places[id].use = PlaceUse::InUse;
    }
}

} // namespace workaday::on_map
