#include "ui/scene/map/map_markings.h"

#include "ui/scene/ground/road_markings.h"
#include "ui/scene/map/layers.h"

namespace workaday {
namespace {

using namespace ground;

// In metres.
constexpr double kDashPeriod = 4.5;
constexpr double kZebraPeriod = 1.15;
constexpr double kZebraWidth = 2.6;

/// The strip is wider than the paint, so that the shader can soften its edges.
void addStripes(Mesh& mesh, Vec2 from, Vec2 to, double width, Span counts, Layer layer) {
    constexpr double kMargin = 0.6;
    addStrip(mesh, from, to, width + kMargin, inLayer(layer, kStripedPaint),
             {static_cast<float>(counts.from), static_cast<float>(counts.to)},
             static_cast<float>(1 + kMargin / width));
}

void addDashes(Mesh& mesh, const MapWays::Piece& piece) {
    const MapWay& way = *piece.way;
    const double from = std::max(way.dashed.from, way.line.distances()[piece.end - 1]);
    const double to = std::min(way.dashed.to, way.line.distances()[piece.end]);
    if (from < to)
        addStripes(mesh, way.line.pointAt(from), way.line.pointAt(to), 0.2,
                   {(from - way.dashed.from) / kDashPeriod, (to - way.dashed.from) / kDashPeriod},
                   way.isBridge ? Layer::HighLines : Layer::Lines);
}

/// Only over the asphalt, since a crossing may begin well back from the kerb or pass over an island.
void addZebra(Mesh& mesh, Vec2 a, Vec2 b, const MapWays& ways, Layer layer) {
    constexpr double kStep = 0.25;
    const int steps = 1 + static_cast<int>((b - a).length() / kStep);
    const auto pointAt = [&](double step) { return lerp(a, b, step / steps); };
    for (int first = 0; first < steps; ++first) {
        int end = first;
        while (end < steps && ways.asphalt().touch(pointAt(end + 0.5)))
            ++end;
        if (const double stripes = std::round((pointAt(end) - pointAt(first)).length() / kZebraPeriod);
            stripes > 0)
            addStripes(mesh, pointAt(first), pointAt(end), kZebraWidth, {0, stripes}, layer);
        first = end;
    }
}

void addLaneEnd(Mesh& mesh, const Lane& lane, LaneEnd end) {
    const int level = lane.levelAt(lane.length());
    if (end == LaneEnd::Open || level < 0)
        return;
    const Layer layer = level > 0 ? Layer::HighZebras : Layer::Rails;
    const Vec2 onward = lane.lastDirection();
    const Vec2 half = onward.turnedRight() * (kLaneWidth / 2 - 0.3);
    if (end == LaneEnd::Stop)
        return addStrip(mesh, lane.end - half, lane.end + half, 0.4, inLayer(layer, kSolidPaint));
    addStripes(mesh, lane.end - half, lane.end + half, 0.4, {0, 4}, layer);
    const Vec2 base = lane.pointAt(lane.length() - 1.4);
    mesh.addTriangle(lift(base + half * 0.38, 0), lift(base - half * 0.38, 0),
                     lift(lane.pointAt(lane.length() - 3.6), 0), inLayer(layer, kSolidPaint));
}

} // namespace

void addMapMarkings(Mesh& mesh, const City& city, const Chunk& chunk, const MapWays& ways,
                    std::span<const MapWays::Piece> pieces) {
    for (const MapWays::Piece& piece : pieces)
        addDashes(mesh, piece);
    for (const Edge& edge : city.walks.edges) {
        if (edge.kind != EdgeKind::Crossing || edge.isClosed || !chunk.holds(city.walks.nodes[edge.a], city))
            continue;
        const Vec2 a = city.walks.nodes[edge.a];
        const Vec2 b = city.walks.nodes[edge.b];
        // Those that meet at a corner run different ways.
        const bool runsEast = std::abs(b.x - a.x) > std::abs(b.y - a.y);
        addZebra(mesh, a, b, ways,
                 ways.bridges().touch(lerp(a, b, 0.5)) ? Layer::HighZebras
                 : runsEast                            ? Layer::Zebras
                                                       : Layer::OtherZebras);
    }
    const IdVector<LaneId, LaneEnd> ends = laneEndsOf(city.roads);
    for (const LaneId id : ends.ids())
        if (chunk.holds(city.roads.lanes[id].end, city))
            addLaneEnd(mesh, city.roads.lanes[id], ends[id]);
}

} // namespace workaday
