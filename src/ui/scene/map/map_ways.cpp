#include "ui/scene/map/map_ways.h"

#include <map>

namespace workaday {
namespace {

// In metres.
constexpr double kShoulder = 0.6;
constexpr double kLeastDashedWidth = 5.5;
/// Room for a crossing, between a junction's kerb and the first dash.
constexpr double kMouth = 5;

/// Says how much of the streets that end at a point has no centre line.
class Mouths {
public:
    explicit Mouths(const std::vector<StreetCourse>& courses) {
        for (const StreetCourse& course : courses)
            for (const Vec2 end : {course.line.points().front(), course.line.points().back()})
                widths_[{end.x, end.y}].push_back(course.width);
    }

    double at(Vec2 end) const {
        const std::vector<double>& widths = widths_.at({end.x, end.y});
        return widths.size() == 2 ? 0 : std::ranges::max(widths) / 2 + kMouth;
    }

private:
    std::map<std::pair<double, double>, std::vector<double>> widths_;
};

} // namespace

MapWays::MapWays(const City& city) {
    const std::vector<StreetCourse> courses = coursesNear(city, city.bounds);
    const Mouths mouths(courses);
    for (const StreetCourse& course : courses)
        addStreet(course, {mouths.at(course.line.points().front()), mouths.at(course.line.points().back())});
    std::span<const Patch> later = city.works.patches;
    for (const MapLine& line : city.atlas->lines)
        if (line.kind != MapLine::Kind::Stream)
            addLine(line, line.isWalked() ? later : later.first(0));
    for (const Patch& patch : city.works.patches)
        if (later = later.subspan(1); patch.kind == Patch::Kind::Footpath)
            addLine({MapLine::Kind::Footpath, {patch.from, patch.to}, patch.width}, later);

    for (const MapWay& way : ways_) {
        const std::vector<Vec2>& points = way.line.points();
        for (std::size_t end = 1; end < points.size(); ++end) {
            const Vec2 middle = city.bounds.nearestTo(lerp(points[end - 1], points[end], 0.5));
            grid_.add(pieces_.size(), {middle, middle});
            pieces_.push_back({&way, end});
        }
        ground_.add(points, way.reach());
        if (!way.kind)
            asphalt_.add(points, way.width / 2);
        if (way.isBridge)
            bridges_.add(points, way.reach());
    }
}

/// `clear` is how much of each end has no centre line.
void MapWays::addStreet(const StreetCourse& course, Span clear) {
    static const Road kDrawn;
    const Road& road = course.road ? *course.road : kDrawn;
    const Polyline& line = course.line;
    std::vector<double> cuts{0};
    for (const auto& [first, level] : road.levels)
        if (const double along = first - course.start;
            along > cuts.back() + 0.1 && along < line.length() - 0.1)
            cuts.push_back(along);
    cuts.push_back(line.length());
    const bool isWalked = road.roadClass < RoadClass::Trunk || road.hasPavement[0] || road.hasPavement[1];
    const bool isDashed =
        !road.isOneWay && course.width >= kLeastDashedWidth && road.roadClass != RoadClass::Living;
    for (std::size_t next = 1; next < cuts.size(); ++next) {
        const auto [from, to] = std::pair(cuts[next - 1], cuts[next]);
        if (const int level = course.levelAt((from + to) / 2); level >= 0)
            ways_.push_back(
                {.line = Polyline(line.between(from, to)),
                 .width = course.width,
                 .isBridge = level > 0,
                 .verge = isWalked ? kMapPavementWidth : kShoulder,
                 .dashed = isDashed ? Span{clear.from - from, line.length() - clear.to - from} : Span(),
                 .dives = {course.levelAt(from - 0.05) < 0, course.levelAt(to + 0.05) < 0}});
    }
}

/// Without the parts along which one of the patches has laid grass.
void MapWays::addLine(const MapLine& line, std::span<const Patch> later) {
    constexpr double kSame = 0.1;
    const Polyline whole(line.points);
    const Rect bounds = boundsOf(line.points).grown(kSame);
    std::vector<std::pair<double, double>> gaps{{whole.length(), whole.length()}};
    for (const Patch& patch : later) {
        const Vec2 middle = lerp(patch.from, patch.to, 0.5);
        if (patch.kind != Patch::Kind::Grass || !bounds.contains(middle) ||
            std::max({whole.distanceTo(patch.from), whole.distanceTo(middle), whole.distanceTo(patch.to)}) >
                kSame)
            continue;
        const double half = (patch.to - patch.from).length() / 2;
        gaps.emplace_back(whole.alongOf(middle) - half, whole.alongOf(middle) + half);
    }
    std::ranges::sort(gaps);
    for (double from = 0; const auto& [first, last] : gaps) {
        if (first > from + kSame)
            ways_.push_back({line.kind, Polyline(whole.between(from, first)), line.width, line.level > 0});
        from = std::max(from, last);
    }
}

std::vector<MapWays::Piece> MapWays::piecesIn(const Chunk& chunk, const City& city) const {
    std::vector<Piece> held;
    for (const std::size_t index : grid_.near(chunk.area))
        if (const Piece& piece = pieces_[index]; chunk.holds(lerp(piece.from(), piece.to(), 0.5), city))
            held.push_back(piece);
    return held;
}

} // namespace workaday
