#include "routing/roads/crossing_survey.h"

#include "base/threads.h"
#include "routing/roads/turn_survey.h"

namespace workaday {
namespace {

// In metres.
/// No mouth of a junction is further than this from its centre.
constexpr double kLargestJunction = 45;
/// From the middle of someone on foot to what must not touch them.
constexpr double kElbowRoom = 0.4;
/// No part of a vehicle is further than this from its way.
constexpr double kOverhang = 4;
constexpr double kSlice = 0.5;

} // namespace

void CrossingSurvey::make() {
    if (!roads_.turns.empty())
        indexRoads();
    std::vector<RoadCrossing> found;
    for (const EdgeId id : walks_.edges.ids())
        if (const Edge& edge = walks_.edges[id]; edge.kind != EdgeKind::Pavement && !edge.isClosed)
            found.push_back({id, edge.kind == EdgeKind::Crossing});
    shareOut(found.size(), [&](std::size_t index) {
        const Edge& edge = walks_.edges[found[index].edge];
        if (roads_.turns.empty())
            findBySight(found[index], walks_.nodes[edge.a], walks_.nodes[edge.b]);
        else
            findByTouch(found[index], walks_.nodes[edge.a], walks_.nodes[edge.b]);
    });
    for (RoadCrossing& crossing : found) {
        if (crossing.points.empty() && crossing.mouths.empty())
            continue;
        const CrossingId id = network_.crossingsOn_[crossing.edge] = CrossingId(network_.crossings_.size());
        for (const LanePoint& point : crossing.points)
            network_.ways_[point.lane].crossings.emplace_back(point.offset, id);
        for (const RoadCrossing::Mouth& mouth : crossing.mouths)
            for (const TurnId turn : network_.turnsAt(mouth.junction))
                if ((network_.turns_[turn].bit & mouth.turns) != 0)
                    network_.turns_[turn].crossings.push_back(id);
        network_.crossings_.add(std::move(crossing));
    }
    for (RoadNetwork::Way& way : network_.ways_)
        std::ranges::sort(way.crossings);
}

void CrossingSurvey::findBySight(RoadCrossing& crossing, Vec2 a, Vec2 b) const {
    const auto& directions = network_.directions_;
    const Vec2 middle = lerp(a, b, 0.5);
    for (const LaneId lane : roads_.lanes.ids()) {
        const Vec2 start = roads_.lanes[lane].start;
        const double offset = (middle - start).dot(directions[lane]);
        if (offset > 0 && offset < network_.ways_[lane].length && roads_.lanes[lane].use != LaneUse::Gone &&
            directions[lane].cross(a - start) * directions[lane].cross(b - start) < 0)
            crossing.points.push_back({lane, static_cast<float>(offset)});
    }
    const RoadJunctionId junction = crossing.points.empty() ? junctionWithMouthAt(middle) : RoadJunctionId();
    if (!junction)
        return;
    RoadCrossing::Mouth& mouth = crossing.mouths.emplace_back(RoadCrossing::Mouth{junction});
    const Vec2 outward = (middle - roads_.junctions[junction].centre).unit();
    for (const TurnId id : network_.turnsAt(junction)) {
        const RoadTurn& turn = network_.turns_[id];
        const bool entersBy = directions[turn.from].dot(outward) < -kSameMouth;
        if (entersBy || directions[turn.to].dot(outward) > kSameMouth)
            mouth.turns |= turn.bit;
        mouth.arriving = entersBy ? turn.from : mouth.arriving;
    }
}

RoadJunctionId CrossingSurvey::junctionWithMouthAt(Vec2 point) const {
    for (const RoadJunctionId id : roads_.junctions.ids()) {
        const Vec2 centre = roads_.junctions[id].centre;
        if (!Rect::around(centre, {}).grown(kLargestJunction).contains(point))
            continue;
        for (const LaneId lane : network_.arriving_[id])
            if ((point - centre).length() <= (roads_.lanes[lane].end - centre).length() &&
                !roads_.junctions[id].isExit)
                return id;
    }
    return {};
}

void CrossingSurvey::indexRoads() {
    for (const LaneId lane : roads_.lanes.ids()) {
        const std::vector<Vec2>& points = network_.courses_[lane].points();
        for (std::size_t next = 1; next < points.size() && roads_.lanes[lane].use != LaneUse::Gone; ++next)
            lanes_.addLine(lane.index(), points[next - 1], points[next], kOverhang);
    }
    for (const TurnId turn : network_.turns_.ids())
        turns_.add(turn.index(), boundsOf(network_.curveOf(turn)).grown(kOverhang));
}

void CrossingSurvey::findByTouch(RoadCrossing& crossing, Vec2 a, Vec2 b) const {
    const OrientedBox walk{lerp(a, b, 0.5), a == b ? Vec2{1, 0} : (b - a).unit(),
                           (b - a).length() / 2 + kElbowRoom, kElbowRoom};
    const Rect area = Rect::spanning(a, b).grown(kElbowRoom);
    for (const std::uint32_t lane : lanes_.near(area))
        touchLane(crossing, LaneId(lane), walk);
    for (const std::uint32_t number : turns_.near(area)) {
        const RoadTurn& turn = network_.turns_[TurnId(number)];
        if (!boundsOf(network_.curveOf(TurnId(number))).grown(kOverhang).overlaps(area))
            continue;
        // What lies well along either lane is that lane's business.
        const auto isOnLane = [&](const LanePoint& point) {
            return (point.lane == turn.to && point.offset > 3) ||
                   (point.lane == turn.from && point.offset < network_.ways_[turn.from].length - 3);
        };
        const auto isNearEnd = [&](const LanePoint& point) {
            return (point.lane == turn.to || point.lane == turn.from) && !isOnLane(point);
        };
        const auto touches = [&](const OrientedBox& body) { return body.overlaps(walk); };
        const bool isAtAnEnd =
            std::ranges::any_of(crossing.points, isOnLane) &&
            std::ranges::none_of(crossing.points, isNearEnd) &&
            network_.curves_[TurnId(number)].distanceTo(walk.centre) > kOverhang + walk.halfLength / 2;
        if (isAtAnEnd || std::ranges::none_of(TurnSurvey::sweepOf(network_, TurnId(number)), touches))
            continue;
        const RoadJunctionId junction = network_.ways_[turn.from].junction;
        auto mouth = std::ranges::find(crossing.mouths, junction, &RoadCrossing::Mouth::junction);
        if (mouth == crossing.mouths.end())
            mouth = crossing.mouths.insert(mouth, {junction});
        mouth->turns |= turn.bit;
        constexpr double kJustPastLine = 4.5;
        if (distanceToLine(roads_.lanes[turn.from].end, a, b) < kJustPastLine)
            mouth->arriving = turn.from;
    }
}

/// The lane is cut into slices as wide as a vehicle can swing there.
void CrossingSurvey::touchLane(RoadCrossing& crossing, LaneId lane, const OrientedBox& walk) const {
    constexpr double kBetweenPoints = 1.5;
    const Polyline& course = network_.courses_[lane];
    std::vector<double> touched;
    for (int slice = 0; slice * kSlice <= course.length(); ++slice) {
        const double offset = slice * kSlice;
        const Vec2 point = course.pointAt(offset);
        if ((point - walk.centre).length() > walk.halfLength + kOverhang)
            continue;
        const Vec2 onward = course.directionAt(offset);
        double swing = 0;
        for (const double away : {-kLongestVehicle / 2, kLongestVehicle / 2})
            swing = std::max(swing, std::abs((course.pointAt(offset + away) - point).cross(onward)));
        if (walk.overlaps({point, onward, kSlice / 2, kWidestVehicle / 2 + swing}))
            touched.push_back(offset);
    }
    for (auto first = touched.begin(); first != touched.end();) {
        const auto end = std::upper_bound(first, touched.end(), *first + kBetweenPoints);
        crossing.points.push_back({lane, static_cast<float>((*first + *std::prev(end)) / 2)});
        first = end;
    }
}

} // namespace workaday
