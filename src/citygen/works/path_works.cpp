#include "citygen/works/path_works.h"

#include "base/phrase.h"
#include "city/lookup.h"
#include "city/walk_index.h"
#include "citygen/lanes.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/paths.h"
#include "citygen/works/on_map/walks.h"

namespace workaday {
namespace {

// In metres.
constexpr double kFootpathWidth = 2;
constexpr double kShortestFootpath = 3;
constexpr double kReach = 3;
/// Nearer than this, vehicles that wait at one crossing would stand on the other.
constexpr double kBetweenCrossings = 5;

Vec2 snapped(const Draft& draft, Vec2 point) {
    Vec2 nearest = point;
    double least = kReach;
    for (const EdgeId edge : draft.edges()) {
        const Vec2 on = draft.city.walks.pointOf(spotNear(draft.city.walks, edge, point));
        if (draft.city.walks.edges[edge].kind == EdgeKind::Pavement && (on - point).length() < least) {
            least = (on - point).length();
            nearest = on;
        }
    }
    return nearest;
}

/// The shares of the way at which a line meets open edges, in order.
std::vector<double> meetingsOf(const Draft& draft, Vec2 from, Vec2 to) {
    std::vector<double> shares;
    for (const EdgeId edge : draft.edges()) {
        const Vec2 start = draft.startOf(edge);
        const Vec2 span = draft.endOf(edge) - start;
        if (std::abs((to - from).unit().cross(span.unit())) < 0.05) {
            if (distanceToLine(draft.middleOf(edge), from, to) < 0.5 ||
                distanceToLine(lerp(from, to, 0.5), start, start + span) < 0.5)
                throw Objection(say("one can walk there already"));
            continue;
        }
        const double share = std::clamp((start - from).cross(span) / (to - from).cross(span), 0.0, 1.0);
        if (distanceToLine(lerp(from, to, share), start, start + span) < 0.02)
            shares.push_back(share);
    }
    std::ranges::sort(shares);
    return shares;
}

void checkFootpath(const Draft& draft, Vec2 from, Vec2 to) {
    const City& city = draft.city;
    if (city.atlas)
        return on_map::checkFootpath(draft, from, to);
    for (const PlaceId id : draft.places())
        if (city.places[id].building && passesThrough(from, to, city.places[id].grounds))
            throw Objection(say("{} is in the way", city.titleOf(id)));
    for (const Street& street : city.streets)
        if (street.length() > 0 &&
            passesThrough(from, to, Rect::spanning(street.from, street.to).grown(street.width / 2)))
            throw Objection(
                say("it would cross {}; end it at the pavement, and add a crossing", street.name));
}

std::optional<Footpath> mappedPathOf(const Draft& draft, const CityEdit& edit) {
    const std::optional<Footpath> path = pathNear(draft.city, edit.at.value_or(Vec2()), kReach);
    return path && path->isMapped ? path : std::nullopt;
}

Patch footpathOf(Draft& draft, const CityEdit& edit) {
    const std::optional<Patch> path = footpathNear(draft.city, edit.at.value_or(Vec2()), kReach);
    if (!path)
        throw Objection(say("there is no footpath there"));
    const Rect ground = Rect::spanning(path->from, path->to).grown(0.2);
    checkSomeWalkOutside(draft, ground);
    draft.focusOn(ground);
    return *path;
}

void closeAlong(Draft& draft, const Patch& path) {
    const auto isOnIt = [&](Vec2 point) { return distanceToLine(point, path.from, path.to) < 0.15; };
    for (const EdgeId edge : draft.edges())
        if (isOnIt(draft.startOf(edge)) && isOnIt(draft.endOf(edge)) &&
            std::abs((draft.endOf(edge) - draft.startOf(edge)).unit().cross((path.to - path.from).unit())) <
                0.05)
            draft.close(edge);
}

} // namespace

void drawFootpath(Draft& draft, const CityEdit& edit) {
    const City& city = draft.city;
    draft.focusOn(Rect::spanning(edit.from.value_or(Vec2()), edit.to.value_or(Vec2())).grown(2 * kReach));
    const Vec2 from = snapped(draft, edit.from.value_or(Vec2()));
    const Vec2 to = snapped(draft, edit.to.value_or(Vec2()));
    if ((to - from).length() < kShortestFootpath)
        throw Objection(say("a footpath must be at least {} m long", kShortestFootpath));
    if (!city.bounds.contains(from) || !city.bounds.contains(to))
        throw Objection(say("it would reach beyond the city's land"));
    checkFootpath(draft, from, to);
    std::vector<double> shares = meetingsOf(draft, from, to);
    if (shares.empty())
        throw Objection(say("it would join no pavement or footpath"));

    shares.push_back(1);
    for (NodeId last = draft.nodeAt(from); const double share : shares) {
        const NodeId next = draft.nodeAt(lerp(from, to, share));
        if ((city.walks.nodes[next] - city.walks.nodes[last]).length() > 0.05)
            draft.join(std::exchange(last, next), next, EdgeKind::Pavement);
    }
    draft.city.works.patches.push_back({Patch::Kind::Footpath, from, to, kFootpathWidth});
    if (city.atlas) {
        draft.focusOn(Rect::spanning(from, to).grown(on_map::kLongestFrontPath));
        on_map::rejoinPlaces(draft);
    }
}

void removeFootpath(Draft& draft, const CityEdit& edit) {
    if (const std::optional<Footpath> mapped = mappedPathOf(draft, edit))
        return on_map::removeFootpath(draft, *mapped);
    const Patch path = footpathOf(draft, edit);
    closeAlong(draft, path);
    std::erase(draft.city.works.patches, path);
    std::erase_if(draft.city.works.signs,
                  [&](const Sign& sign) { return sign.from == path.from && sign.to == path.to; });
}

void closeFootpath(Draft& draft, const CityEdit& edit) {
    if (const std::optional<Footpath> mapped = mappedPathOf(draft, edit))
        return on_map::closeFootpath(draft, *mapped);
    const Patch path = footpathOf(draft, edit);
    closeAlong(draft, path);
    draft.city.works.signs.push_back(
        {Sign::Kind::Closed, path.from, path.to, path.width, lerp(path.from, path.to, 0.5)});
}

void addCrossing(Draft& draft, const CityEdit& edit) {
    const City& city = draft.city;
    const std::optional<Stretch> stretch = stretchAt(city, edit.at.value_or(Vec2()));
    if (!stretch)
        throw Objection(say("there is no street there"));
    const Street& street = city.streets[stretch->street];
    const double along = street.alongOf(edit.at.value_or(Vec2()));
    const Vec2 middle = city.atlas ? stretch->nearestTo(edit.at.value_or(Vec2())) : street.pointAt(along);
    draft.focusOn(Rect::around(middle, {}).grown(street.width + 2 * kBetweenCrossings));

    if (const EdgeId near = crossingNear(city, middle, kBetweenCrossings)) {
        if (city.walks.edges[near].kind == EdgeKind::Crossing)
            throw Objection(say("there is a zebra crossing there already"));
        return draft.remake(near, EdgeKind::Crossing);
    }
    if (city.atlas)
        return on_map::addCrossing(draft, *stretch, middle);
    const Vec2 across = street.direction().turnedRight() * ((street.width + city.pavementWidth) / 2);
    if (along < stretch->first.along + setbackOf(city, stretch->first.crossWidth) + 2 ||
        along > stretch->last.along - setbackOf(city, stretch->last.crossWidth) - 2)
        throw Objection(say("it would be too near the junction"));
    if (!draft.edgeThrough(middle - across) || !draft.edgeThrough(middle + across))
        throw Objection(say("{} has no pavement on one side there", street.name));
    const NodeId kerb = draft.nodeAt(middle - across);
    draft.join(kerb, draft.nodeAt(middle + across), EdgeKind::Crossing);
}

void removeCrossing(Draft& draft, const CityEdit& edit) {
    const EdgeId crossing = crossingNear(draft.city, edit.at.value_or(Vec2()), kReach);
    if (!crossing)
        throw Objection(say("there is no crossing there"));
    checkSomeWalkOutside(draft, Rect::around(draft.middleOf(crossing), {}));
    draft.close(crossing);
}

} // namespace workaday
