#include "ui/scene/vehicles/lane_marks.h"

#include "ui/scene/overlays/ribbon.h"

namespace workaday {
namespace {

/// In metres.
constexpr double kArrowSpacing = 30;
constexpr int kDashes = 4;

/// A later kind is drawn over an earlier.
void addMark(Mesh& mesh, LaneMark mark, std::span<const Vec2> points, float width) {
    const auto index = static_cast<std::size_t>(mark);
    addRibbon(mesh, points, kLaneMarkColours[index], width, 0.15 * static_cast<double>(index));
}

/// Waiting only to turn across the oncoming traffic does not count.
bool givesWay(const RoadNetwork::Way& way, const RoadNetwork& network) {
    for (std::size_t index = 0; index < way.turnCount; ++index)
        if (const RoadTurn& turn = network.turns()[TurnId(way.firstTurn.index() + index)];
            turn.yieldsTo != 0 && turn.kind != RoadTurn::Kind::Across)
            return true;
    return false;
}

void addCrosses(Mesh& mesh, const Lane& lane) {
    const int crosses = std::max(2, static_cast<int>(3 * lane.length() / kArrowSpacing));
    for (int cross = 0; cross < crosses; ++cross) {
        const Vec2 middle = lane.pointAt(lane.length() * (cross + 0.5) / crosses);
        for (const Vec2 arm : {Vec2{1.1, 1.1}, {1.1, -1.1}})
            addMark(mesh, LaneMark::Closed, std::array{middle - arm, middle + arm}, 0.3F);
    }
}

void addLane(Mesh& mesh, LaneId id, const RoadNetwork& network) {
    const Lane& lane = network.roads().lanes[id];
    if (lane.use == LaneUse::Closed)
        addCrosses(mesh, lane);
    if (lane.use != LaneUse::Open)
        return;
    addMark(mesh, LaneMark::Lane, lane.points(), 0.26F);
    const int arrows = std::max(1, static_cast<int>(lane.length() / kArrowSpacing));
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const double offset = lane.length() * (arrow + 0.5) / arrows;
        const Vec2 tip = lane.pointAt(offset);
        const Vec2 base = tip - lane.directionAt(offset) * 1.8;
        const Vec2 aside = lane.directionAt(offset).turnedRight();
        addMark(mesh, LaneMark::Lane, std::array{base - aside, tip, base + aside}, 0.26F);
    }
    const Vec2 onward = lane.lastDirection();
    const Vec2 left = lane.end - onward.turnedRight() * 1.3;
    const Vec2 right = lane.end + onward.turnedRight() * 1.3;
    if (network.ways()[id].signalGroup >= 0)
        addMark(mesh, LaneMark::Signals, std::array{left, right}, 0.9F);
    else if (givesWay(network.ways()[id], network))
        addMark(mesh, LaneMark::GiveWay, std::array{left, right, lane.end - onward * 3, left}, 0.45F);
}

} // namespace

Mesh laneMarksMesh(const RoadNetwork& network, const WalkGraph& walks) {
    Mesh mesh;
    for (const LaneId lane : network.ways().ids())
        addLane(mesh, lane, network);
    for (const TurnId turn : network.turns().ids())
        addMark(mesh, LaneMark::Turn, network.curveOf(turn), 0.2F);
    for (const RoadCrossing& crossing : network.crossings()) {
        const Vec2 from = walks.nodes[walks.edges[crossing.edge].a];
        const Vec2 to = walks.nodes[walks.edges[crossing.edge].b];
        if (crossing.isZebra) {
            addMark(mesh, LaneMark::Zebra, std::array{lerp(from, to, 0.1), lerp(from, to, 0.9)}, 0.5F);
            continue;
        }
        for (int dash = 0; dash < kDashes; ++dash)
            addMark(
                mesh, LaneMark::Unmarked,
                std::array{lerp(from, to, (dash + 0.3) / kDashes), lerp(from, to, (dash + 0.7) / kDashes)},
                0.2F);
    }
    return mesh;
}

} // namespace workaday
