#include "citygen/works/on_map/streets.h"

#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/paths.h"
#include "citygen/works/on_map/walks.h"

#include <set>

namespace workaday::on_map {
namespace {

// In metres.
/// From a kerb to a pavement that is mapped by itself.
constexpr double kWidestVerge = 8;
/// A pavement that was made up keeps this near to its line.
constexpr double kOnLine = 0.5;
constexpr double kFurthestCorner = 40;

/// To the middle of its pavements.
double asideOf(const StreetCourse& course, const City& city) {
    return (course.width + city.pavementWidth) / 2;
}

bool isPatchOf(const Patch& patch, const Street& street) {
    return patch.kind == Patch::Kind::Street && patch.from == street.from && patch.to == street.to;
}

bool runsBeside(const Draft& draft, EdgeId edge, const StreetCourse& course) {
    const Vec2 onward = course.line.directionAt(course.line.alongOf(draft.middleOf(edge)));
    return std::abs(directionOf(draft, edge).dot(onward)) > kAlongside;
}

/// Closes its own pavements, and returns their nodes. What crossed it is a plain walk now.
std::set<NodeId> clearWalks(Draft& draft, const StreetCourse& gone, const std::vector<StreetCourse>& others) {
    const double aside = asideOf(gone, draft.city);
    std::set<NodeId> loose;
    for (const EdgeId id : draft.edges()) {
        const Vec2 middle = draft.middleOf(id);
        const auto isOwn = [&](Vec2 point) {
            return std::abs(gone.line.distanceTo(point) - aside) < kOnLine;
        };
        const auto serves = [&](const StreetCourse& other) {
            return other.line.distanceTo(middle) < asideOf(other, draft.city) + kOnLine &&
                   (!isPavement(draft, id) || runsBeside(draft, id, other));
        };
        const bool isInside = isOwn(middle) && (isOwn(draft.startOf(id)) || isOwn(draft.endOf(id)));
        if (gone.line.distanceTo(middle) > aside + kOnLine || std::ranges::any_of(others, serves))
            continue;
        if (isInside && runsBeside(draft, id, gone)) {
            draft.close(id);
            loose.insert({draft.city.walks.edges[id].a, draft.city.walks.edges[id].b});
        } else if (!isPavement(draft, id) && !crossesRoad(draft.city, draft.startOf(id), draft.endOf(id))) {
            draft.remake(id, EdgeKind::Pavement);
        }
    }
    return loose;
}

/// Joins the corners on the two sides of what was its mouth.
void closeMouth(Draft& draft, const StreetCourse& gone, const std::set<NodeId>& loose, Vec2 end) {
    std::array<std::pair<double, NodeId>, 2> corners;
    corners.fill({kFurthestCorner, {}});
    for (const EdgeId id : draft.edges()) {
        for (const NodeId node : {draft.city.walks.edges[id].a, draft.city.walks.edges[id].b}) {
            if (!loose.contains(node))
                continue;
            const Vec2 point = draft.city.walks.nodes[node];
            const double along = gone.line.alongOf(point);
            auto& corner = corners[gone.line.directionAt(along).cross(point - gone.line.pointAt(along)) > 0];
            corner = std::min(corner, {(point - end).length(), node});
        }
    }
    if (corners[0].second && corners[1].second) {
        const Vec2 one = draft.city.walks.nodes[corners[0].second];
        const Vec2 other = draft.city.walks.nodes[corners[1].second];
        draft.join(corners[0].second, corners[1].second,
                   crossesRoad(draft.city, one, other) ? EdgeKind::Unmarked : EdgeKind::Pavement);
    }
}

} // namespace

Sign signFor(const StreetCourse& course, Sign::Kind kind) {
    const std::vector<Vec2>& points = course.line.points();
    if (points.front() != points.back())
        return {kind, points.front(), points.back(), course.width, course.middle()};
    // The ends of a loop would not say which way round is meant.
    const double length = course.line.length();
    return {kind, course.line.pointAt(0.01 * length), course.line.pointAt(0.99 * length), course.width,
            course.middle()};
}

bool isFor(const Sign& sign, const StreetCourse& course) {
    return sign.width == course.width && course.line.distanceTo(sign.post) < 0.001;
}

bool runsWith(const Sign& sign, const StreetCourse& course) {
    return course.line.alongOf(sign.from) < course.line.alongOf(sign.to);
}

void removeStreet(Draft& draft, StreetId street) {
    City& city = draft.city;
    const StreetCourse gone = courseOf(city, street);
    const Rect ground = boundsOf(gone.line.points()).grown(gone.width / 2 + city.pavementWidth + 1);
    checkSomeWalkOutside(draft, ground);
    draft.focusOn(ground);

    std::erase_if(city.works.signs, [&](const Sign& sign) { return isFor(sign, gone); });
    if (!gone.road)
        std::erase_if(city.works.patches,
                      [&](const Patch& patch) { return isPatchOf(patch, city.streets[street]); });
    city.streets[street].to = city.streets[street].from;
    city.streets[street].width = 0;

    const std::vector<StreetCourse> others = coursesNear(city, ground);
    const std::set<NodeId> loose = clearWalks(draft, gone, others);
    for (const Vec2 end : {gone.line.points().front(), gone.line.points().back()})
        if (std::ranges::any_of(others, [&](const StreetCourse& other) { return other.endsAt(end); }))
            closeMouth(draft, gone, loose, end);
    if (gone.road)
        turfOver(city, gone.line, gone.width + 2 * city.pavementWidth,
                 [&](double along) { return gone.levelAt(along) == 0; });
}

void closeStreet(Draft& draft, StreetId street) {
    City& city = draft.city;
    const StreetCourse course = courseOf(city, street);
    const Sign sign = signFor(course, Sign::Kind::Closed);
    const Rect near = Rect{sign.post, sign.post}.grown(course.width / 2 + kWidestVerge);
    checkSomeWalkOutside(draft, near);
    draft.focusOn(near);
    const std::vector<StreetCourse> streets = coursesNear(city, near);
    const Vec2 left = -course.line.directionAt(course.line.length() / 2).turnedRight();
    for (const std::size_t hand : {0, 1}) {
        const bool isMadeUp = !course.road || course.road->hasPavement[hand];
        const double reach = course.width / 2 + (isMadeUp ? city.pavementWidth : kWidestVerge);
        for (const Foothold& foothold :
             walksAcross(draft, sign.post, sign.post + left * (hand == 0 ? reach : -reach))) {
            const auto beyondKerbOf = [&](const StreetCourse& one) {
                return one.line.distanceTo(foothold.point) - one.width / 2;
            };
            const auto hasBetterClaim = [&](const StreetCourse& other) {
                return runsBeside(draft, foothold.edge, other) && beyondKerbOf(other) > 0 &&
                       beyondKerbOf(other) < beyondKerbOf(course) - kOnLine;
            };
            if (!city.walks.edges[foothold.edge].isClosed && runsBeside(draft, foothold.edge, course) &&
                std::ranges::none_of(streets, hasBetterClaim))
                barWalk(draft, foothold);
        }
    }
    city.works.signs.push_back(sign);
}

void cutStreet(City& city, StreetId street, Vec2 point) {
    const StreetCourse whole = courseOf(city, street);
    Street rest = city.streets[street];
    std::vector<Patch>& patches = city.works.patches;
    if (const auto patch =
            std::ranges::find_if(patches, [&](const Patch& one) { return isPatchOf(one, rest); });
        !whole.road && patch != patches.end()) {
        patch->to = point;
        patches.insert(std::next(patch), {Patch::Kind::Street, point, rest.to, rest.width});
    }
    rest.from = city.streets[street].to = point;
    const std::array parts{courseOf(city, street), courseOf(city, city.streets.add(rest))};

    std::vector<Sign> signs;
    for (const Sign& sign : city.works.signs) {
        if (!isFor(sign, whole)) {
            signs.push_back(sign);
            continue;
        }
        for (const StreetCourse& part : parts) {
            Sign& own = signs.emplace_back(signFor(part, sign.kind));
            own.speed = sign.speed;
            if (!runsWith(sign, whole))
                std::swap(own.from, own.to);
            // The barrier for walkers stays where it is.
            if (sign.kind == Sign::Kind::Closed && isFor(sign, part) &&
                (sign.post - point).length() > kOnLine)
                own.post = sign.post;
            else if (sign.kind == Sign::Kind::Closed)
                own.kind = Sign::Kind::NoCars;
        }
    }
    city.works.signs = std::move(signs);
}

} // namespace workaday::on_map
