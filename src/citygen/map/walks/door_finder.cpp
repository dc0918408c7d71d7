#include "citygen/map/walks/door_finder.h"

namespace workaday {

DoorFinder::DoorFinder(const WalkPlan& walks, const Carriageways& roads, const Atlas& atlas) {
    constexpr double kOffTheGround = 25;
    for (const StrandId id : walks.strands.ids()) {
        const Strand& strand = walks.strands[id];
        if (strand.use != Strand::Use::Laid || strand.kind != EdgeKind::Pavement || strand.line.length() < 1)
            continue;
        const std::vector<Vec2>& points = strand.line.points();
        for (std::size_t next = 1; next < points.size(); ++next) {
            const int level = strand.road
                                  ? roads.levelNear(strand.road, lerp(points[next - 1], points[next], 0.5))
                                  : strand.level;
            pieceGrid_.addLine(pieces_.size(), points[next - 1], points[next]);
            pieces_.push_back({points[next - 1], points[next], id, strand.line.distances()[next - 1],
                               level == 0 ? 0 : kOffTheGround});
        }
    }
    for (const MapArea& area : atlas.areas)
        if (area.surface == Surface::Water)
            forEachSide(area.plan, [&](Vec2 a, Vec2 b) { addBarrier(std::array{a, b}); });
    for (const MapLine& line : atlas.lines)
        if (line.level == 0 && (line.kind == MapLine::Kind::Railway || line.kind == MapLine::Kind::Stream))
            addBarrier(line.points);
    for (const StreetId road : atlas.plan.roads.ids()) {
        const std::vector<Vec2>& points = atlas.plan.roads[road].points;
        for (std::size_t next = 1;
             next < points.size() && atlas.plan.roads[road].roadClass == RoadClass::Motorway; ++next)
            if (roads.levelNear(road, lerp(points[next - 1], points[next], 0.5)) == 0)
                addBarrier(std::span(points).subspan(next - 1, 2));
    }
}

void DoorFinder::addBarrier(std::span<const Vec2> points) {
    for (std::size_t next = 1; next < points.size(); ++next) {
        barrierGrid_.addLine(barriers_.size(), points[next - 1], points[next]);
        barriers_.emplace_back(points[next - 1], points[next]);
    }
}

bool DoorFinder::isBarred(Vec2 from, Vec2 to) const {
    return std::ranges::any_of(barrierGrid_.near(Rect::spanning(from, to)), [&](std::uint32_t barrier) {
        return shareToMeeting(from, to, barriers_[barrier].first, barriers_[barrier].second) > 0;
    });
}

std::optional<Approach> DoorFinder::nearestTo(std::span<const Vec2> points) const {
    for (const double reach : {15.0, 45.0, kFurthestDoor})
        if (const std::optional<Approach> approach = nearestWithin(points, reach))
            return approach;
    return std::nullopt;
}

std::optional<Approach> DoorFinder::nearestWithin(std::span<const Vec2> points, double reach) const {
    std::optional<Approach> best;
    for (const std::uint32_t number : pieceGrid_.near(boundsOf(points).grown(reach))) {
        const Piece& piece = pieces_[number];
        const double length = (piece.to - piece.from).length();
        const Vec2 onward = (piece.to - piece.from) * (1 / length);
        for (const Vec2 point : points) {
            const double along = std::clamp((point - piece.from).dot(onward), 0.0, length);
            const Vec2 there = piece.from + onward * along;
            if (const double distance = (there - point).length() + piece.handicap;
                distance < reach && !isBarred(point, there)) {
                reach = distance;
                best = {piece.strand, piece.along + along, point};
            }
        }
    }
    return best;
}

} // namespace workaday
