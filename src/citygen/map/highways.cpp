#include "citygen/map/highways.h"

#include "citygen/map/highway_tags.h"

#include <map>
#include <span>
#include <unordered_map>

namespace workaday {
namespace {

class HighwayFinder {
public:
    HighwayFinder(const Sheet& sheet, ImportReport& report) : sheet_(sheet), report_(report) {}

    Highways found;

    /// Returns the runs that it has added.
    std::span<const Highways::Run> add(const Extract::Way& way, std::vector<Highways::Run>& runs) {
        const std::size_t before = runs.size();
        bool wasCut = false;
        for (const WayPart& part : sheet_.partsWithin(way)) {
            Highways::Run run{&way};
            for (const SheetNode& node : part.nodes) {
                wasCut = wasCut || !node.id;
                if (const VertexId vertex = vertexAt(node, levelOf(way.tags));
                    run.vertices.empty() || run.vertices.back() != vertex)
                    run.vertices.push_back(vertex);
            }
            found.vertices[run.vertices.front()].isCut |= part.isCut[0];
            found.vertices[run.vertices.back()].isCut |= part.isCut[1];
            if (run.vertices.size() > 1)
                runs.push_back(std::move(run));
        }
        report_.note(MapFinding::WaysCut, wasCut ? 1 : 0);
        report_.note(MapFinding::BridgesAndTunnels,
                     runs.size() > before && (way.tags.has("bridge") || way.tags.has("tunnel")) ? 1 : 0);
        return std::span(runs).subspan(before);
    }

    /// Whoever comes to a square can walk round its edge, or straight to any other way in that they can see.
    void addSquare(const AreaFeature& square, std::size_t verticesOfWays) {
        constexpr std::size_t kMostWaysIn = 16;
        std::vector<VertexId> waysIn;
        for (const Extract::Way* way : square.ways)
            for (const Highways::Run& run : add(*way, found.paths))
                for (const VertexId vertex : run.vertices)
                    if (vertex.index() < verticesOfWays && std::ranges::count(waysIn, vertex) == 0 &&
                        waysIn.size() < kMostWaysIn)
                        waysIn.push_back(vertex);
        for (std::size_t one = 0; one < waysIn.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                if (isInSight(square.shape, found.vertices[waysIn[one]].point,
                              found.vertices[waysIn[other]].point))
                    found.paths.push_back({square.ways.front(), {waysIn[one], waysIn[other]}});
        report_.note(MapFinding::Squares);
    }

    Highways finish() && {
        found.verticesOfNodes.assign(ofNodes_.begin(), ofNodes_.end());
        std::ranges::sort(found.verticesOfNodes);
        return std::move(found);
    }

private:
    static bool isInSight(const Shape& square, Vec2 from, Vec2 to) {
        const Vec2 inset = (to - from).unit() * 0.2;
        constexpr double kFurthest = 150;
        bool isClear = (to - from).length() < kFurthest && contains(square, lerp(from, to, 0.5));
        for (const Polygon& polygon : square)
            forEachSide(polygon, [&](Vec2 a, Vec2 b) {
                isClear = isClear && shareToMeeting(from + inset, to - inset, a, b) < 0 &&
                          distanceToLine(lerp(from, to, 0.5), a, b) > 1;
            });
        return isClear;
    }

    /// Two nodes at one position and level are one.
    VertexId vertexAt(const SheetNode& node, int level) {
        if (!node.id)
            return found.vertices.add({node.point, &noTags()});
        VertexId& known = ofNodes_[*node.id];
        const auto [there, isFirst] = atPositions_.try_emplace({node.point.x, node.point.y, level}, known);
        if (!known && !isFirst) {
            report_.note(MapFinding::NodesMerged);
            known = there->second;
        } else if (!known) {
            known = there->second = found.vertices.add({node.point, &noTags()});
        }
        if (const Tags& tags = sheet_.tagsOf(*node.id); !tags.empty())
            found.vertices[known].tags = &tags;
        return known;
    }

    static const Tags& noTags() {
        static const Tags none;
        return none;
    }

    const Sheet& sheet_;
    ImportReport& report_;
    std::unordered_map<OsmId, VertexId> ofNodes_;
    std::map<std::tuple<double, double, int>, VertexId> atPositions_;
};

} // namespace

VertexId Highways::vertexOf(OsmId node) const {
    const auto known =
        std::ranges::lower_bound(verticesOfNodes, node, {}, &std::pair<OsmId, VertexId>::first);
    return known != verticesOfNodes.end() && known->first == node ? known->second : VertexId();
}

std::vector<Vec2> Highways::pointsOf(const std::vector<VertexId>& run) const {
    std::vector<Vec2> points;
    for (const VertexId vertex : run)
        points.push_back(vertices[vertex].point);
    return points;
}

Highways findHighways(const Sheet& sheet, const Features& features, Atlas& atlas, ImportReport& report) {
    HighwayFinder finder(sheet, report);
    std::vector<Highways::Run> unwalked;
    for (const Extract::Way& way : sheet.extract.ways) {
        if (roadTraitsOf(way.tags)) {
            finder.add(way, finder.found.roads);
        } else if (const std::optional<PathTraits> path = pathTraitsOf(way.tags);
                   path && way.tags["area"] != "yes") {
            const int level = levelOf(way.tags);
            const bool isSeen = level >= 0 && !way.tags.has("indoor") && way.tags["highway"] != "corridor";
            for (const Highways::Run& run : finder.add(way, path->isWalked ? finder.found.paths : unwalked)) {
                report.note(MapFinding::Footpaths);
                if (isSeen)
                    atlas.lines.push_back({path->kind, finder.found.pointsOf(run.vertices), path->width,
                                           way.tags.has("bridge") ? level : 0});
            }
        }
    }
    const std::size_t verticesOfWays = finder.found.vertices.size();
    for (const AreaFeature& area : features.areas)
        if (isSquare(*area.tags))
            finder.addSquare(area, verticesOfWays);
    std::ranges::stable_sort(atlas.lines, {},
                             [](const MapLine& line) { return std::pair(line.level, line.kind); });
    return std::move(finder).finish();
}

} // namespace workaday
