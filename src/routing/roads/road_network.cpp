#include "routing/roads/road_network.h"

#include <map>

namespace workaday {
namespace {

// In metres.
/// A kerbside turn begins this far before its corner, which keeps a lorry off the pavement.
constexpr double kKerbsideCut = 4.5;
constexpr double kSweepStep = 0.5;
constexpr double kClearance = 0.1;
/// No mouth of a junction is further than this from its centre.
constexpr double kLargestJunction = 45;

constexpr int kCurvePieces = 8;
constexpr float kKerbsideSpeed = 4.5;
constexpr float kAcrossSpeed = 6;
/// Cosines.
constexpr double kStraightOn = 0.9;
constexpr double kSameMouth = 0.7;
constexpr std::size_t kMostTurnsAtJunction = 32;

/// Straight to near the corner, round it on a parabola, and straight on.
std::vector<Vec2> curveBetween(const Lane& from, const Lane& to, RoadTurn::Kind kind) {
    if (kind == RoadTurn::Kind::Straight)
        return {from.end, to.start};
    const double before =
        (to.start - from.end).cross(to.direction()) / from.direction().cross(to.direction());
    const Vec2 corner = from.end + from.direction() * before;
    const double room = std::min(before, (to.start - corner).length()) - 0.01;
    const double cut = kind == RoadTurn::Kind::Kerbside ? std::min(room, kKerbsideCut) : room;
    std::vector<Vec2> points{from.end};
    for (int piece = 0; piece <= kCurvePieces; ++piece) {
        const double share = static_cast<double>(piece) / kCurvePieces;
        points.push_back(lerp(lerp(corner - from.direction() * cut, corner, share),
                              lerp(corner, corner + to.direction() * cut, share), share));
    }
    points.push_back(to.start);
    return points;
}

} // namespace

RoadNetwork::RoadNetwork(const Roads& roads, const WalkGraph& walks)
    : roads_(roads), arriving_(roads.junctions.size()), turnsInto_(roads.lanes.size()),
      crossingsOn_(walks.edges.size()) {
    IdVector<RoadJunctionId, std::vector<LaneId>> leaving(roads.junctions.size());
    for (const LaneId id : roads.lanes.ids()) {
        const Lane& lane = roads.lanes[id];
        directions_.add(lane.direction());
        if (lane.use == LaneUse::Gone) {
            ways_.add(
                {static_cast<float>(lane.length()), static_cast<float>(lane.speedLimit), lane.to, TurnId(0)});
            ways_[id].isOpen = false;
            continue;
        }
        leaving[lane.from].push_back(id);
        arriving_[lane.to].push_back(id);
        const bool isSecond =
            std::abs(lane.direction().dot(directions_[arriving_[lane.to].front()])) < kSameMouth;
        ways_.add(
            {.length = static_cast<float>(lane.length()),
             .speedLimit = static_cast<float>(lane.speedLimit),
             .junction = lane.to,
             .signalGroup = static_cast<std::int8_t>(roads.junctions[lane.to].hasSignals ? isSecond : -1),
             .isWayOut = roads.isWayOut(id),
             .isOpen = lane.use == LaneUse::Open});
    }
    for (const LaneId lane : roads.lanes.ids())
        if (roads.lanes[lane].use != LaneUse::Gone)
            addTurns(lane, leaving[roads.lanes[lane].to]);

    // Most junctions of a city have one of a few shapes, and sweeping lorries through one is slow.
    std::map<std::vector<long>, std::vector<std::uint32_t>> clashesOfShapes;
    for (const RoadJunctionId junction : roads.junctions.ids()) {
        const std::vector<TurnId> turns = turnsAt(junction);
        std::vector<long> shape;
        for (std::size_t index = 0; index < turns.size(); ++index) {
            turns_[turns[index]].bit = 1U << index;
            for (const Vec2 end : {curveOf(turns[index]).front(), curveOf(turns[index]).back()})
                for (const double metres :
                     {end.x - roads.junctions[junction].centre.x, end.y - roads.junctions[junction].centre.y})
                    shape.push_back(std::lround(100 * metres));
        }
        const auto [known, isNew] = clashesOfShapes.try_emplace(std::move(shape));
        if (isNew)
            known->second = findClashes(turns);
        for (std::size_t index = 0; index < turns.size(); ++index) {
            RoadTurn& turn = turns_[turns[index]];
            turn.clashes = known->second[index];
            for (const TurnId other : turns)
                turn.yieldsTo |= mustYield(turn, turns_[other]) ? turn.clashes & turns_[other].bit : 0;
        }
    }
    for (const EdgeId id : walks.edges.ids())
        if (const Edge& edge = walks.edges[id]; edge.kind != EdgeKind::Pavement && !edge.isClosed)
            addCrossing(id, walks.nodes[edge.a], walks.nodes[edge.b], edge.kind == EdgeKind::Crossing);
    for (Way& way : ways_)
        std::ranges::sort(way.crossings);
}

/// Nobody turns back.
void RoadNetwork::addTurns(LaneId from, std::span<const LaneId> leaving) {
    ways_[from].firstTurn = TurnId(turns_.size());
    for (const LaneId to : leaving) {
        const double onward = directions_[from].dot(directions_[to]);
        if (onward < -kStraightOn)
            continue;
        using enum RoadTurn::Kind;
        const bool isToKerb = (directions_[from].cross(directions_[to]) > 0) == roads_.drivesOnLeft;
        const RoadTurn::Kind kind = onward > kStraightOn ? Straight : isToKerb ? Kerbside : Across;
        Curve curve{curveBetween(roads_.lanes[from], roads_.lanes[to], kind), {0}};
        for (std::size_t index = 1; index < curve.points.size(); ++index)
            curve.distances.push_back(curve.distances.back() +
                                      (curve.points[index] - curve.points[index - 1]).length());
        const float limit = ways_[to].speedLimit;
        turns_.add(
            {from, to, kind, static_cast<float>(curve.distances.back()),
             kind == Straight ? limit : std::min(limit, kind == Kerbside ? kKerbsideSpeed : kAcrossSpeed)});
        if (ways_[to].isOpen)
            turnsInto_[to].emplace_back(curves_.size());
        curves_.add(std::move(curve));
        ++ways_[from].turnCount;
    }
}

TurnId RoadNetwork::turnBetween(LaneId from, LaneId to) const {
    for (std::size_t index = 0; index < ways_[from].turnCount; ++index)
        if (const TurnId turn(ways_[from].firstTurn.index() + index); turns_[turn].to == to)
            return turn;
    return {};
}

std::vector<TurnId> RoadNetwork::turnsAt(RoadJunctionId junction) const {
    std::vector<TurnId> turns;
    for (const LaneId lane : arriving_[junction])
        for (std::size_t turn = 0; turn < ways_[lane].turnCount; ++turn)
            turns.emplace_back(ways_[lane].firstTurn.index() + turn);
    if (turns.size() > kMostTurnsAtJunction)
        throw std::runtime_error("a junction has more than six arms");
    return turns;
}

/// Vehicles from one lane follow each other, so their turns never clash.
std::vector<std::uint32_t> RoadNetwork::findClashes(std::span<const TurnId> turns) const {
    std::vector<std::vector<OrientedBox>> sweeps;
    for (const TurnId id : turns) {
        std::vector<OrientedBox>& sweep = sweeps.emplace_back();
        for (int step = 0; step * kSweepStep < turns_[id].length + kLongestVehicle; ++step)
            sweep.push_back(
                bodyAt({turns_[id].to, id, static_cast<float>(step * kSweepStep) - turns_[id].length},
                       kLongestVehicle, kWidestVehicle + kClearance));
    }
    std::vector<std::uint32_t> clashes(turns.size());
    for (std::size_t one = 0; one < turns.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const auto touchesOther = [&](const OrientedBox& body) {
                return std::ranges::any_of(sweeps[other],
                                           [&](const OrientedBox& box) { return box.overlaps(body); });
            };
            if (turns_[turns[one]].from != turns_[turns[other]].from &&
                std::ranges::any_of(sweeps[one], touchesOther)) {
                clashes[one] |= 1U << other;
                clashes[other] |= 1U << one;
            }
        }
    }
    return clashes;
}

/// Between equals, whoever turns across waits for the oncoming; and otherwise for those who come from the
/// kerb's side.
bool RoadNetwork::mustYield(const RoadTurn& turn, const RoadTurn& other) const {
    const Vec2 own = directions_[turn.from];
    const Vec2 theirs = directions_[other.from];
    const int lead = roads_.lanes[turn.from].rank - roads_.lanes[other.from].rank;
    if (lead != 0 && ways_[turn.from].signalGroup < 0)
        return lead < 0;
    if (own.dot(theirs) < -kSameMouth)
        return turn.kind == RoadTurn::Kind::Across && other.kind != RoadTurn::Kind::Across;
    return (own.cross(theirs) < 0) == roads_.drivesOnLeft;
}

RoadJunctionId RoadNetwork::junctionWithMouthAt(Vec2 point) const {
    for (const RoadJunctionId id : roads_.junctions.ids()) {
        const Vec2 centre = roads_.junctions[id].centre;
        if (!Rect::around(centre, {}).grown(kLargestJunction).contains(point))
            continue;
        for (const LaneId lane : arriving_[id])
            if ((point - centre).length() <= (roads_.lanes[lane].end - centre).length() &&
                !roads_.junctions[id].isExit)
                return id;
    }
    return {};
}

void RoadNetwork::addCrossing(EdgeId edge, Vec2 a, Vec2 b, bool isZebra) {
    const CrossingId id(crossings_.size());
    const Vec2 middle = lerp(a, b, 0.5);
    RoadCrossing crossing{edge, isZebra};
    for (const LaneId lane : roads_.lanes.ids()) {
        const Vec2 start = roads_.lanes[lane].start;
        const double offset = (middle - start).dot(directions_[lane]);
        if (offset > 0 && offset < ways_[lane].length && roads_.lanes[lane].use != LaneUse::Gone &&
            directions_[lane].cross(a - start) * directions_[lane].cross(b - start) < 0) {
            crossing.points.push_back({lane, static_cast<float>(offset)});
            ways_[lane].crossings.emplace_back(static_cast<float>(offset), id);
        }
    }
    if (crossing.points.empty()) {
        crossing.junction = junctionWithMouthAt(middle);
        if (!crossing.junction)
            return;
        const Vec2 outward = (middle - roads_.junctions[crossing.junction].centre).unit();
        for (const TurnId turnId : turnsAt(crossing.junction)) {
            RoadTurn& turn = turns_[turnId];
            const bool entersBy = directions_[turn.from].dot(outward) < -kSameMouth;
            if (!entersBy && directions_[turn.to].dot(outward) <= kSameMouth)
                continue;
            turn.crossings[entersBy ? 0 : 1] = id;
            crossing.turns |= turn.bit;
            crossing.arriving = entersBy ? turn.from : crossing.arriving;
        }
    }
    crossingsOn_[edge] = crossings_.add(std::move(crossing));
}

Vec2 RoadNetwork::pointAt(RoadPosition position) const {
    if (position.offset >= 0 || !position.via)
        return roads_.lanes[position.lane].start + directions_[position.lane] * position.offset;
    const auto& [points, distances] = curves_[position.via];
    const double along = distances.back() + position.offset;
    if (along <= 0)
        return points.front() + directions_[turns_[position.via].from] * along;
    std::size_t next = 1;
    while (distances[next] < along)
        ++next;
    return lerp(points[next - 1], points[next],
                (along - distances[next - 1]) / (distances[next] - distances[next - 1]));
}

OrientedBox RoadNetwork::bodyAt(RoadPosition front, double length, double width) const {
    const auto behindFront = [&](double share) {
        return pointAt({front.lane, front.via, front.offset - static_cast<float>(share * length)});
    };
    if (!front.via)
        return {behindFront(0.5), directions_[front.lane], length / 2, width / 2};
    const Vec2 frontAxle = behindFront(0.2);
    const Vec2 rearAxle = behindFront(0.8);
    return {lerp(frontAxle, rearAxle, 0.5), (frontAxle - rearAxle).unit(), length / 2, width / 2};
}

} // namespace workaday
