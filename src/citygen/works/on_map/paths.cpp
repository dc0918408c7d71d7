#include "citygen/works/on_map/paths.h"

#include "base/phrase.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/ground.h"
#include "citygen/works/on_map/walks.h"

namespace workaday::on_map {
namespace {

// In metres.
/// A walk leaves its path's line by about this much, to end at a kerb.
constexpr double kStray = 4;
constexpr double kOnPath = 0.5;
/// From a kerb to a pavement that is mapped by itself.
constexpr double kWidestPathVerge = 9;
/// Of a sign for a footpath, by which it is known from a street's.
constexpr double kSignWidth = 2;

/// Where the path is walked, halfway along it.
Foothold walkOf(Draft& draft, const Footpath& path) {
    const Polyline line(path.points);
    const Rect ground = boundsOf(path.points).grown(kStray);
    checkSomeWalkOutside(draft, ground);
    draft.focusOn(ground);
    const Vec2 onward = line.directionAt(line.length() / 2);
    const std::optional<Foothold> foothold =
        walkNear(draft, path.middle(), kStray, [&](const Foothold& near) {
            return std::abs(directionOf(draft, near.edge).dot(onward)) > kAlongside;
        });
    if (!foothold)
        throw Objection(say("nobody walks on that footpath"));
    return *foothold;
}

/// Closes edge after edge from a node, for as long as they lead on along the line in that direction.
void closeOnward(Draft& draft, const Polyline& line, NodeId node, double direction) {
    const WalkGraph& walks = draft.city.walks;
    while (true) {
        std::vector<std::tuple<double, EdgeId, NodeId>> onward;
        int arms = 0;
        for (const EdgeId id : draft.edges()) {
            const Edge& edge = walks.edges[id];
            if (edge.a != node && edge.b != node)
                continue;
            ++arms;
            const NodeId far = edge.a == node ? edge.b : edge.a;
            const double gain =
                (line.alongOf(walks.nodes[far]) - line.alongOf(walks.nodes[node])) * direction;
            if (gain > kAlongside * (walks.nodes[far] - walks.nodes[node]).length())
                onward.emplace_back(line.distanceTo(walks.nodes[far]), id, far);
        }
        if (onward.empty())
            return;
        const auto [distance, edge, far] = std::ranges::min(onward);
        if (distance > (arms == 1 ? kStray : kOnPath))
            return;
        draft.close(edge);
        node = far;
    }
}

} // namespace

void checkFootpath(const Draft& draft, Vec2 from, Vec2 to) {
    const Vec2 leeway = (to - from).unit() * 0.1;
    const OrientedBox way = bandOf(from + leeway, to - leeway, 0);
    object(buildingInTheWay(draft, way));
    if (const StreetId street = streetOver(draft.city, way, 0))
        throw Objection(say("it would cross {}; end it at the pavement, and add a crossing",
                            draft.city.streets[street].name));
    object(landscapeInTheWay(draft.city, way, true));
}

void removeFootpath(Draft& draft, const Footpath& path) {
    const Polyline line(path.points);
    const EdgeId middle = walkOf(draft, path).edge;
    const Edge edge = draft.city.walks.edges[middle];
    const double direction = directionOf(draft, middle).dot(line.directionAt(line.length() / 2)) > 0 ? 1 : -1;
    draft.close(middle);
    closeOnward(draft, line, edge.b, direction);
    closeOnward(draft, line, edge.a, -direction);
    for (const EdgeId id : draft.edges())
        if (std::ranges::all_of(std::array{draft.startOf(id), draft.middleOf(id), draft.endOf(id)},
                                [&](Vec2 point) { return line.distanceTo(point) < kOnPath / 2; }))
            draft.close(id);
    std::erase_if(draft.city.works.signs, [&](const Sign& sign) { return sign.post == path.middle(); });
    turfOver(draft.city, line, path.width, [](double) { return true; });
}

void closeFootpath(Draft& draft, const Footpath& path) {
    barWalk(draft, walkOf(draft, path));
    draft.city.works.signs.push_back(
        {Sign::Kind::Closed, path.points.front(), path.points.back(), kSignWidth, path.middle()});
}

void addCrossing(Draft& draft, const Stretch& stretch, Vec2 point) {
    const StreetCourse course = courseOf(draft.city, stretch.street);
    const double along = course.line.alongOf(point);
    if (course.levelAt(along) != 0)
        throw Objection(say("it would be on a bridge or in a tunnel"));
    if (along < stretch.first.crossWidth / 2 + 1 ||
        stretch.last.along - along < stretch.last.crossWidth / 2 + 1)
        throw Objection(say("it would be too near the junction"));
    if (!layZebra(draft, course, along))
        throw Objection(say("{} has no pavement on one side there", draft.city.streets[stretch.street].name));
}

bool layZebra(Draft& draft, const StreetCourse& course, double along) {
    const Vec2 middle = course.line.pointAt(along);
    std::vector<Vec2> kerbs;
    for (const double side : {-1, 1}) {
        const Vec2 aside = course.line.directionAt(along).turnedRight() * side;
        std::vector<Foothold> met = walksAcross(draft, middle + aside * (course.width / 2),
                                                middle + aside * (course.width / 2 + kWidestPathVerge));
        std::erase_if(met, [&](const Foothold& foothold) { return !isPavement(draft, foothold.edge); });
        if (met.empty() || crossesRoad(draft.city, middle + aside, met.front().point))
            return false;
        kerbs.push_back(met.front().point);
    }
    const NodeId kerb = draft.nodeAt(kerbs[0]);
    draft.join(kerb, draft.nodeAt(kerbs[1]), EdgeKind::Crossing);
    return true;
}

void turfOver(City& city, const Polyline& line, double width, const std::function<bool(double)>& isOnGround) {
    constexpr double kStep = 0.5;
    const std::vector<StreetCourse> streets = coursesNear(city, boundsOf(line.points()).grown(width));
    const auto isOnStreet = [&](double along) {
        return std::ranges::any_of(streets, [&, point = line.pointAt(along)](const StreetCourse& street) {
            return street.line.distanceTo(point) < street.width / 2 + city.pavementWidth;
        });
    };
    // Its middle is always covered, which is how a footpath is known to have gone.
    double first = 0;
    double last = line.length();
    while (first + 2 * kStep < line.length() / 2 && isOnStreet(first))
        first += kStep;
    while (last - 2 * kStep > line.length() / 2 && isOnStreet(last))
        last -= kStep;
    const std::vector<Vec2> points = line.between(first, last);
    for (std::size_t next = 1; next < points.size(); ++next)
        if (isOnGround(line.alongOf(lerp(points[next - 1], points[next], 0.5))))
            city.works.patches.push_back({Patch::Kind::Grass, points[next - 1], points[next], width});
}

} // namespace workaday::on_map
