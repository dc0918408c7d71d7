#include "ui/scene/ground/road_markings.h"

#include "city/lookup.h"

namespace workaday {
namespace {

using namespace ground;

/// A strip of paint whose stripes repeat along it.
void addStripes(Mesh& mesh, Vec2 from, Vec2 to, double width, double period) {
    // The quad is wider than the paint, so that the shader can soften its edges.
    const Vec2 side = (to - from).unit().turnedRight() * (width / 2 + 0.3);
    const auto across = static_cast<float>(side.length() / (width / 2));
    const auto stripes = static_cast<float>(std::max(1.0, std::round((to - from).length() / period)));
    mesh.addQuad({lift(from + side, kLayer), lift(to + side, kLayer), lift(to - side, kLayer),
                  lift(from - side, kLayer)},
                 kStripedPaint, {0, -across}, {stripes, across});
}

/// Dashes run from each junction's crossing to the next one's, as far as they are in the chunk.
void addGridLines(Mesh& mesh, const Street& street, const City& city, const Chunk& chunk) {
    if (street.length() == 0 || !chunk.holds(street.pointAt(street.alongOf(chunk.area.centre())), city))
        return;
    const Vec2 side = street.direction().turnedRight() * (street.width / 2);
    const auto [least, most] = std::minmax({street.alongOf(chunk.area.low), street.alongOf(chunk.area.high)});
    const auto clearOf = [&](const StreetStop& stop) {
        return stop.isJunction && stop.crossWidth == 0 ? 0 : stop.crossWidth / 2 + city.pavementWidth + 1;
    };
    const std::vector<StreetStop> stops = stopsOf(city, street);
    const std::vector<double> lanes = street.width > 10 ? std::vector{-0.5, 0.0, 0.5} : std::vector{0.0};
    for (std::size_t next = 1; next < stops.size(); ++next) {
        const double from = std::max(least, stops[next - 1].along + clearOf(stops[next - 1]));
        const double to = std::min(most, stops[next].along - clearOf(stops[next]));
        if (to - from > 1)
            for (const double lane : lanes)
                addStripes(mesh, street.pointAt(from) + side * lane, street.pointAt(to) + side * lane,
                           lane == 0 ? 0.22 : 0.12, 4.5);
    }
}

void addZebras(Mesh& mesh, const City& city, const Chunk& chunk) {
    for (const Edge& edge : city.walks.edges) {
        if (edge.kind != EdgeKind::Crossing || edge.isClosed || !chunk.holds(city.walks.nodes[edge.a], city))
            continue;
        const Vec2 a = city.walks.nodes[edge.a];
        const Vec2 b = city.walks.nodes[edge.b];
        const Vec2 toKerb = (b - a).unit() * (city.pavementWidth / 2);
        addStripes(mesh, a + toKerb, b - toKerb, city.pavementWidth * 0.9, 1.15);
    }
}

/// It lies just beyond the lane's end, so that it shows in front of a waiting vehicle.
void addLaneEnd(Mesh& mesh, const Lane& lane, LaneEnd end) {
    const Vec2 onward = lane.direction();
    const Vec2 right = onward.turnedRight();
    const Vec2 half = right * (kLaneWidth / 2 - 0.15);
    if (end == LaneEnd::Stop)
        mesh.addFloor(Rect::spanning(lane.end - half - onward * 0.1, lane.end + half + onward * 0.3), kLayer,
                      kSolidPaint);
    if (end != LaneEnd::GiveWay)
        return;
    addStripes(mesh, lane.end - half, lane.end + half, 0.4, 0.7);
    const Vec2 base = lane.end - onward * 1.4;
    mesh.addTriangle(lift(base + right * 0.55, kLayer), lift(base - right * 0.55, kLayer),
                     lift(base - onward * 2.2, kLayer), kSolidPaint);
}

} // namespace

IdVector<LaneId, LaneEnd> laneEndsOf(const Roads& roads) {
    IdVector<RoadJunctionId, std::vector<const Lane*>> arriving(roads.junctions.size());
    for (const Lane& lane : roads.lanes)
        if (lane.use != LaneUse::Gone)
            arriving[lane.to].push_back(&lane);
    IdVector<LaneId, LaneEnd> ends;
    for (const Lane& lane : roads.lanes) {
        const auto mayGoFirst = [&](const Lane* other) {
            return other->rank >= lane.rank &&
                   std::abs(other->lastDirection().dot(lane.lastDirection())) < 0.5;
        };
        if (lane.use == LaneUse::Open && roads.junctions[lane.to].hasSignals)
            ends.add(LaneEnd::Stop);
        else if (lane.use == LaneUse::Open && arriving[lane.to].size() > 2 &&
                 std::ranges::any_of(arriving[lane.to], mayGoFirst))
            ends.add(LaneEnd::GiveWay);
        else
            ends.add(LaneEnd::Open);
    }
    return ends;
}

void addRoadMarkings(Mesh& mesh, const City& city, const Chunk& chunk) {
    addZebras(mesh, city, chunk);
    if (!city.isIsland)
        for (const Street& street : city.streets)
            addGridLines(mesh, street, city, chunk);
    const IdVector<LaneId, LaneEnd> ends = laneEndsOf(city.roads);
    for (const LaneId id : ends.ids()) {
        const Lane& lane = city.roads.lanes[id];
        if (lane.use == LaneUse::Gone || !chunk.holds(lane.end, city))
            continue;
        addLaneEnd(mesh, lane, ends[id]);
        if (city.isIsland && lane.from < lane.to) {
            const Vec2 right = lane.direction().turnedRight();
            const Vec2 toMiddle = right * (city.roads.junctions[lane.to].centre - lane.end).dot(right);
            addCentreLine(mesh, lane.start + toMiddle, lane.end + toMiddle);
        }
    }
}

void addCentreLine(Mesh& mesh, Vec2 from, Vec2 to) {
    addStripes(mesh, from, to, 0.22, 4.5);
}

} // namespace workaday
