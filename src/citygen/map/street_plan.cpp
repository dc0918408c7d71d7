#include "citygen/map/street_plan.h"

#include "base/polyline.h"
#include "citygen/map/highway_tags.h"
#include "citygen/map/turn_rules.h"

#include <set>

namespace workaday {
namespace {

// In metres.
/// A shorter piece takes on the name and rules of the road that it goes on as.
constexpr double kShortPiece = 30;
/// A sign or signal this near a junction is for it.
constexpr double kBeforeJunction = 30;
/// A road that ends this near the edge is taken to go on.
constexpr double kBorder = 80;

struct Piece {
    RoadTraits traits;
    const Extract::Way* way = nullptr;
    std::vector<VertexId> vertices;
    double length = 0;
    bool isUsed = false;

    void turnRound() {
        std::ranges::reverse(vertices);
        std::ranges::reverse(traits.road.hasPavement);
    }
};

class StreetPlanner {
public:
    StreetPlanner(const Sheet& sheet, const Highways& highways, ImportReport& report)
        : inland_(sheet.bounds().shrunk(kBorder)), highways_(highways), report_(report),
          ends_(highways.vertices.size()), nodes_(highways.vertices.size()) {}

    StreetPlan planned;
    RoadsOfWays roadsOfWays;

    void cutIntoPieces() {
        IdVector<VertexId, int> arms(highways_.vertices.size());
        for (const Highways::Run& run : highways_.roads)
            for (const VertexId vertex : run.vertices)
                ++arms[vertex];
        std::set<std::pair<VertexId, VertexId>> drawn;
        for (const Highways::Run& run : highways_.roads) {
            Piece piece{roadTraitsOf(run.way->tags).value_or(RoadTraits()), run.way, {run.vertices.front()}};
            report_.note(MapFinding::UnreadValues,
                         piece.traits.road.speedLimit == 0 && !run.way->tags["maxspeed"].empty() ? 1 : 0);
            for (std::size_t index = 1; index < run.vertices.size(); ++index) {
                const VertexId vertex = run.vertices[index];
                const bool isNew = drawn.insert(std::minmax(piece.vertices.back(), vertex)).second;
                if (isNew)
                    piece.vertices.push_back(vertex);
                if (!isNew || arms[vertex] > 1 || index + 1 == run.vertices.size()) {
                    keep(piece);
                    piece.vertices = {vertex};
                }
            }
        }
    }

    void joinPieces() {
        for (Piece& seed : pieces_) {
            if (std::exchange(seed.isUsed, true))
                continue;
            std::vector<Piece*> chain{&seed};
            while (Piece* next = following(*chain.back(), true))
                chain.push_back(next);
            while (Piece* next = following(*chain.front(), false))
                chain.insert(chain.begin(), next);
            addRoad(chain);
        }
    }

    void postSigns() {
        for (const StreetId id : planned.plan.roads.ids()) {
            Road& road = planned.plan.roads[id];
            const std::vector<VertexId>& vertices = planned.courses[id].vertices;
            const double length = Polyline(road.points).length();
            double along = 0;
            for (std::size_t index = 0; index < vertices.size(); ++index) {
                along += (road.points[index] - road.points[std::max<std::size_t>(index, 1) - 1]).length();
                const Tags& tags = *highways_.vertices[vertices[index]].tags;
                const bool isAtNode = index == 0 || index + 1 == vertices.size();
                const std::size_t end = (road.isOneWay && !isAtNode) || 2 * along > length ? 1 : 0;
                if ((end == 1 ? length - along : along) > kBeforeJunction)
                    continue;
                if (tags["highway"] == "traffic_signals" &&
                    ends_[planned.verticesOfNodes[road.nodes[end]]].size() > 2)
                    planned.plan.nodes[road.nodes[end]].hasSignals = true;
                if (tags.isAny("highway", {"give_way", "stop"}) && !isAtNode)
                    road.ranks[end] = 0;
            }
        }
        report_.note(MapFinding::Signals, static_cast<std::size_t>(std::ranges::count(
                                              planned.plan.nodes, true, &RoadNode::hasSignals)));
    }

private:
    void keep(Piece piece) {
        if (piece.vertices.size() < 2)
            return;
        if (piece.traits.isReversed)
            piece.turnRound();
        piece.length = Polyline(highways_.pointsOf(piece.vertices)).length();
        for (const VertexId end : {piece.vertices.front(), piece.vertices.back()})
            ends_[end].push_back(pieces_.size());
        pieces_.push_back(std::move(piece));
    }

    /// The piece that goes on from its end, or back from its start, turned to run the same way. Null if the
    /// road ends there.
    Piece* following(const Piece& piece, bool isOnward) {
        const VertexId vertex = isOnward ? piece.vertices.back() : piece.vertices.front();
        if (ends_[vertex].size() != 2)
            return nullptr;
        Piece& other = pieces_[ends_[vertex][&pieces_[ends_[vertex][0]] == &piece ? 1 : 0]];
        const Road& own = piece.traits.road;
        const Road& theirs = other.traits.road;
        const bool runsOn = (isOnward ? other.vertices.front() : other.vertices.back()) == vertex;
        const bool isAlike = own.roadClass == theirs.roadClass && own.speedLimit == theirs.speedLimit &&
                             piece.way->tags["name"] == other.way->tags["name"];
        if (other.isUsed || own.isOneWay != theirs.isOneWay || (own.isOneWay && !runsOn) ||
            piece.traits.isWalked != other.traits.isWalked ||
            (!isAlike && std::min(piece.length, other.length) > kShortPiece))
            return nullptr;
        if (!runsOn)
            other.turnRound();
        other.isUsed = true;
        return &other;
    }

    RoadNodeId nodeAt(VertexId vertex) {
        if (!nodes_[vertex]) {
            const bool isAtEdge =
                highways_.vertices[vertex].isCut || !inland_.contains(highways_.vertices[vertex].point);
            nodes_[vertex] = planned.plan.nodes.add(
                {highways_.vertices[vertex].point, false, isAtEdge && ends_[vertex].size() == 1});
            planned.verticesOfNodes.add(vertex);
        }
        return nodes_[vertex];
    }

    void addRoad(const std::vector<Piece*>& chain) {
        const Piece& longest = *std::ranges::max(chain, {}, &Piece::length);
        Road road = longest.traits.road;
        StreetPlan::Course course{
            {chain.front()->vertices.front()}, longest.way->tags["name"], longest.traits.isWalked};
        double along = 0;
        for (const Piece* piece : chain) {
            course.vertices.insert(course.vertices.end(), piece->vertices.begin() + 1, piece->vertices.end());
            if (const int level = levelOf(piece->way->tags); level != road.levelAt(along + 1))
                road.levels.emplace_back(static_cast<float>(along), level);
            along += piece->length;
            roadsOfWays.emplace(piece->way->id, planned.plan.roads.size());
        }
        road.points = highways_.pointsOf(course.vertices);
        road.nodes = {nodeAt(course.vertices.front()), nodeAt(course.vertices.back())};
        report_.note(MapFinding::Roads);
        report_.note(road.speedLimit > 0 ? MapFinding::SpeedLimits : MapFinding::UsualSpeeds);
        report_.note(MapFinding::OneWays, road.isOneWay ? 1 : 0);
        report_.note(MapFinding::Roundabouts, road.isRoundabout ? 1 : 0);
        planned.plan.roads.add(std::move(road));
        planned.courses.add(std::move(course));
    }

    Rect inland_;
    const Highways& highways_;
    ImportReport& report_;
    std::vector<Piece> pieces_;
    /// The pieces that end at each.
    IdVector<VertexId, std::vector<std::size_t>> ends_;
    IdVector<VertexId, RoadNodeId> nodes_;
};

} // namespace

StreetPlan planStreets(const Sheet& sheet, const Highways& highways, ImportReport& report) {
    StreetPlanner planner(sheet, highways, report);
    planner.cutIntoPieces();
    planner.joinPieces();
    planner.postSigns();
    planner.planned.plan.rules =
        findTurnRules(sheet.extract, highways, planner.planned, planner.roadsOfWays, report);
    return std::move(planner.planned);
}

} // namespace workaday
