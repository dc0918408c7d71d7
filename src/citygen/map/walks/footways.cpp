#include "citygen/map/walks/footways.h"

#include "citygen/map/walks/pavements.h"

namespace workaday {
namespace {

class PathLayer {
public:
    PathLayer(const Highways& highways, const StreetPlan& streets, const Carriageways& roads, WalkPlan& walks,
              Pavements& pavements)
        : highways_(highways), streets_(streets), roads_(roads), walks_(walks), pavements_(pavements),
          meetings_(highways.vertices.size()) {
        for (const StreetId road : streets.courses.ids())
            for (const VertexId vertex : streets.courses[road].vertices)
                meetings_[vertex].road = road;
        for (const RoadNodeId node : streets.verticesOfNodes.ids())
            meetings_[streets.verticesOfNodes[node]].roadNode = node;
        for (const Highways::Run& run : highways.paths)
            for (const VertexId vertex : run.vertices)
                ++meetings_[vertex].paths;
    }

    void lay(const Highways::Run& run) {
        for (std::size_t first = 0, last = 1; last < run.vertices.size(); ++last)
            if (const Meeting& meeting = meetings_[run.vertices[last]];
                meeting.road || meeting.paths > 1 || last + 1 == run.vertices.size())
                layPiece(run, std::exchange(first, last), last);
    }

    /// Where the map has one, and where paths come to a road from both sides. Returns how many.
    std::size_t addCrossings() {
        std::size_t count = 0;
        for (const VertexId vertex : meetings_.ids()) {
            const Meeting& meeting = meetings_[vertex];
            const Tags& tags = *highways_.vertices[vertex].tags;
            const bool isMapped =
                (tags["highway"] == "crossing" || tags.has("crossing")) && tags["crossing"] != "no";
            if (!meeting.road || !(isMapped || meeting.kerbs.size() > 1))
                continue;
            const bool isMarked =
                isMapped && tags["crossing"] != "unmarked" && tags["crossing:markings"] != "no";
            const EdgeKind kind = isMarked ? EdgeKind::Crossing : EdgeKind::Unmarked;
            if (meeting.kerbs.size() < 2)
                pavements_.addCrossing(meeting.road, highways_.vertices[vertex].point, kind);
            for (std::size_t next = 1; next < meeting.kerbs.size(); ++next)
                pavements_.addCrossing(meeting.road, {meeting.kerbs[next - 1], meeting.kerbs[next]}, kind);
            count += isMapped ? 1 : 0;
        }
        return count;
    }

private:
    /// What is at a vertex.
    struct Meeting {
        StreetId road;
        RoadNodeId roadNode;
        int paths = 0;
        /// Away from roads.
        NodeId node;
        /// At a road, where its paths end.
        std::vector<NodeId> kerbs;
    };

    NodeId endAt(VertexId vertex, VertexId neighbour) {
        Meeting& meeting = meetings_[vertex];
        const Vec2 point = highways_.vertices[vertex].point;
        if (!meeting.road)
            return meeting.node = meeting.node ? meeting.node : walks_.nodes.add(point);
        const Vec2 from = highways_.vertices[neighbour].point;
        const NodeId kerb = meeting.roadNode ? pavements_.cornerFor(meeting.roadNode, from)
                                             : pavements_.kerbFor(meeting.road, point, from);
        if (std::ranges::count(meeting.kerbs, kerb) == 0)
            meeting.kerbs.push_back(kerb);
        return kerb;
    }

    void layPiece(const Highways::Run& run, std::size_t first, std::size_t last) {
        const std::array<NodeId, 2> ends{endAt(run.vertices[first], run.vertices[first + 1]),
                                         endAt(run.vertices[last], run.vertices[last - 1])};
        const auto isOnRoadAt = [&](std::size_t end, Vec2 point) {
            const StreetId road = meetings_[run.vertices[end]].road;
            return road && roads_.lineOf(road).distanceTo(point) <
                               (streets_.plan.roads[road].width + kMapPavementWidth) / 2;
        };
        std::vector<Vec2> bends;
        for (std::size_t index = first + 1; index < last; ++index)
            if (const Vec2 point = highways_.vertices[run.vertices[index]].point;
                !isOnRoadAt(first, point) && !isOnRoadAt(last, point))
                bends.push_back(point);
        if (ends[0] != ends[1] || !bends.empty())
            walks_.add({.ends = ends, .level = levelOf(run.way->tags), .name = run.way->tags["name"]},
                       simplified(bends, 0.2));
    }

    const Highways& highways_;
    const StreetPlan& streets_;
    const Carriageways& roads_;
    WalkPlan& walks_;
    Pavements& pavements_;
    IdVector<VertexId, Meeting> meetings_;
};

} // namespace

WalkPlan planWalks(const Highways& highways, const StreetPlan& streets, const Carriageways& roads,
                   const Features& features, ImportReport& report) {
    WalkPlan walks;
    Pavements pavements(streets, roads, walks);
    PathLayer paths(highways, streets, roads, walks, pavements);
    for (const Highways::Run& run : highways.paths)
        paths.lay(run);
    report.note(MapFinding::Crossings, paths.addCrossings());
    pavements.addCrossingsAtJunctions();
    std::vector<Rect> buildings;
    for (const AreaFeature& building : features.buildings)
        buildings.push_back(boundsOf(building.shape));
    report.note(MapFinding::Fragments, walks.settle(buildings));
    report.note(MapFinding::Pavements, pavements.count());
    return walks;
}

} // namespace workaday
