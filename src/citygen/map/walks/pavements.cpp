#include "citygen/map/walks/pavements.h"

namespace workaday {
namespace {

// In metres.
constexpr double kArmLength = 4;
/// Two pavements that meet further than this from their node make no corner there.
constexpr double kFurthestCorner = 40;
constexpr double kBetweenCrossings = 20;

/// It grows from 0 to 4 as the direction turns anticlockwise from the east.
double bearingOf(Vec2 direction) {
    const double share = direction.y / std::max(1e-9, std::abs(direction.x) + std::abs(direction.y));
    return direction.x < 0 ? 2 - share : direction.y < 0 ? 4 + share : share;
}

double asideOf(const Road& road) {
    return (road.width + kMapPavementWidth) / 2;
}

/// How far along each they first meet.
std::optional<std::pair<double, double>> meetingOf(const Polyline& one, const Polyline& other) {
    for (std::size_t own = 1; own < one.points().size(); ++own)
        for (std::size_t theirs = 1; theirs < other.points().size(); ++theirs)
            if (const double share = shareToMeeting(one.points()[own - 1], one.points()[own],
                                                    other.points()[theirs - 1], other.points()[theirs]);
                share >= 0) {
                const Vec2 point = lerp(one.points()[own - 1], one.points()[own], share);
                return std::pair(one.alongOf(point), other.alongOf(point));
            }
    return std::nullopt;
}

} // namespace

Pavements::Pavements(const StreetPlan& streets, const Carriageways& roads, WalkPlan& walks)
    : streets_(streets), roads_(roads), walks_(walks), arms_(streets.plan.nodes.size()),
      crossings_(streets.plan.roads.size()) {
    for (const StreetId id : streets.plan.roads.ids()) {
        const Road& road = streets.plan.roads[id];
        const Polyline line(simplified(road.points, 0.2));
        sides_.add(
            {Side{Polyline(line.shifted(-asideOf(road)))}, Side{Polyline(line.shifted(asideOf(road)))}});
        const double reach = std::min(kArmLength, line.length() / 2);
        arms_[road.nodes[0]].push_back({{id, false}, (line.pointAt(reach) - road.points.front()).unit()});
        arms_[road.nodes[1]].push_back(
            {{id, true}, (line.pointAt(line.length() - reach) - road.points.back()).unit()});
    }
    for (const RoadNodeId node : arms_.ids())
        findCorners(node);
    for (const StreetId road : sides_.ids())
        for (const std::size_t hand : {0, 1})
            lay(road, hand);
}

/// Looking away from the node, an arm's left side meets the right side of the next.
void Pavements::findCorners(RoadNodeId node) {
    std::vector<Arm>& arms = arms_[node];
    std::ranges::stable_sort(arms, {}, [](const Arm& arm) { return bearingOf(arm.direction); });
    const Vec2 centre = streets_.plan.nodes[node].point;
    const auto sideOf = [&](const Arm& arm, bool isLeft) -> Side& {
        return sides_[arm.arc.road][isLeft != arm.arc.isBackward ? 0 : 1];
    };
    const auto startOf = [](const Side& side, const Arm& arm) {
        const double length = side.line.length();
        const double reach = std::min(kFurthestCorner, 0.9 * length);
        return Polyline(arm.arc.isBackward ? side.line.between(length, length - reach)
                                           : side.line.between(0, reach));
    };
    for (std::size_t index = 0; index < arms.size(); ++index) {
        Arm& arm = arms[index];
        const Arm& next = arms[(index + 1) % arms.size()];
        Side& left = sideOf(arm, true);
        Side& right = sideOf(next, false);
        const Polyline one = startOf(left, arm);
        const Polyline other = startOf(right, next);
        const double aside =
            std::max(asideOf(streets_.plan.roads[arm.arc.road]), asideOf(streets_.plan.roads[next.arc.road]));
        const Vec2 between = arm.direction.cross(next.direction) > 0.5 ? arm.direction + next.direction
                             : arms.size() == 1                        ? -arm.direction
                                                : next.direction.turnedRight() - arm.direction.turnedRight();
        Vec2 corner = centre + between.unit() * aside;
        if (const auto meeting = arms.size() > 1 && arm.direction.cross(next.direction) > 0
                                     ? meetingOf(one, other)
                                     : std::nullopt) {
            corner = one.pointAt(meeting->first);
            left.trims[arm.arc.isBackward ? 1 : 0] = meeting->first;
            right.trims[next.arc.isBackward ? 1 : 0] = meeting->second;
        }
        arm.corner = left.corners[arm.arc.isBackward ? 1 : 0] = right.corners[next.arc.isBackward ? 1 : 0] =
            walks_.nodes.add(corner);
    }
}

/// One that lies mostly on another road, as between the halves of a dual carriageway, is only a spare.
void Pavements::lay(StreetId road, std::size_t hand) {
    Side& side = sides_[road][hand];
    const double last = side.line.length() - side.trims[1];
    std::vector<Vec2> bends =
        side.trims[0] < last ? side.line.between(side.trims[0], last) : std::vector<Vec2>();
    std::erase_if(bends, [&](Vec2 bend) {
        return std::ranges::any_of(side.corners,
                                   [&](NodeId corner) { return (walks_.nodes[corner] - bend).length() < 1; });
    });
    side.strand = walks_.add({.ends = side.corners, .road = road, .name = streets_.courses[road].name},
                             std::move(bends));
    Strand& strand = walks_.strands[side.strand];
    constexpr int kSamples = 5;
    int covered = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Vec2 point = strand.line.pointAt(strand.line.length() * (sample + 0.5) / kSamples);
        covered += roads_.covers(point, roads_.levelNear(road, point), road) ? 1 : 0;
    }
    if (!streets_.courses[road].isWalked)
        strand.use = Strand::Use::Unused;
    else if (!streets_.plan.roads[road].hasPavement[hand] || 2 * covered > kSamples)
        strand.use = Strand::Use::Spare;
}

NodeId Pavements::nodeNear(const Side& side, Vec2 point) {
    return walks_.nodeOn(side.strand, walks_.strands[side.strand].line.alongOf(point));
}

NodeId Pavements::kerbFor(StreetId road, Vec2 meeting, Vec2 from) {
    const Polyline& line = roads_.lineOf(road);
    const double along = line.alongOf(meeting);
    const bool isLeft = (line.pointAt(along + 0.1) - line.pointAt(along - 0.1)).cross(from - meeting) > 0;
    return nodeNear(sides_[road][isLeft ? 0 : 1], meeting);
}

NodeId Pavements::cornerFor(RoadNodeId node, Vec2 from) const {
    const std::vector<Arm>& arms = arms_[node];
    const auto next = std::ranges::upper_bound(arms, bearingOf(from - streets_.plan.nodes[node].point), {},
                                               [](const Arm& arm) { return bearingOf(arm.direction); });
    return std::prev(next == arms.begin() ? arms.end() : next)->corner;
}

void Pavements::addCrossing(StreetId road, Vec2 middle, EdgeKind kind) {
    addCrossing(road, {nodeNear(sides_[road][0], middle), nodeNear(sides_[road][1], middle)}, kind);
}

void Pavements::addCrossing(StreetId road, std::array<NodeId, 2> kerbs, EdgeKind kind) {
    crossings_[road].push_back(lerp(walks_.nodes[kerbs[0]], walks_.nodes[kerbs[1]], 0.5));
    if (kerbs[0] != kerbs[1])
        walks_.add({.ends = kerbs, .kind = kind, .road = road});
}

void Pavements::addCrossingsAtJunctions() {
    for (const RoadNodeId node : arms_.ids()) {
        for (const Arm& arm : arms_[node]) {
            const auto [id, isBackward] = arm.arc;
            const Road& road = streets_.plan.roads[id];
            const Polyline& line = roads_.lineOf(id);
            const std::size_t end = isBackward ? 1 : 0;
            const double inset =
                std::min(std::max(sides_[id][0].trims[end], sides_[id][1].trims[end]), line.length() / 2);
            const Vec2 middle = line.pointAt(isBackward ? line.length() - inset : inset);
            const auto isNear = [&](Vec2 other) { return (other - middle).length() < kBetweenCrossings; };
            if (arms_[node].size() > 2 && road.hasPavement[0] && road.hasPavement[1] && !road.isRoundabout &&
                std::ranges::none_of(crossings_[id], isNear))
                addCrossing(id, middle,
                            streets_.plan.nodes[node].hasSignals ? EdgeKind::Crossing : EdgeKind::Unmarked);
        }
    }
}

std::size_t Pavements::count() const {
    std::size_t laid = 0;
    for (const std::array<Side, 2>& both : sides_)
        for (const Side& side : both)
            laid += walks_.strands[side.strand].use == Strand::Use::Laid ? 1 : 0;
    return laid;
}

} // namespace workaday
