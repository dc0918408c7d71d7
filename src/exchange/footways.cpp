#include "exchange/footways.h"

namespace workaday {
namespace {

/// In metres. SUMO has no shorter edge.
constexpr double kShortestWay = 0.1;

} // namespace

Footways::Footways(const WalkGraph& walks) : walks_(walks), berths_(walks.edges.size()) {
    IdVector<NodeId, std::vector<EdgeId>> arms(walks.nodes.size());
    for (const EdgeId id : walks.edges.ids()) {
        if (const Edge& edge = walks.edges[id]; !edge.isClosed) {
            arms[edge.a].push_back(id);
            arms[edge.b].push_back(id);
        }
    }
    const auto follow = [&](NodeId start, EdgeId first) {
        std::vector nodes{start};
        std::vector edges{first};
        for (;;) {
            const Edge& edge = walks.edges[edges.back()];
            nodes.push_back(edge.a == nodes.back() ? edge.b : edge.a);
            const std::vector<EdgeId>& onward = arms[nodes.back()];
            if (onward.size() != 2 || nodes.back() == start)
                return add(nodes, edges);
            edges.push_back(onward[onward[0] == edges.back() ? 1 : 0]);
        }
    };
    // What is left after the forks is a ring that has none.
    for (const bool isFork : {true, false})
        for (const NodeId node : walks.nodes.ids())
            for (const EdgeId arm : arms[node])
                if ((arms[node].size() != 2) == isFork && !berths_[arm].way)
                    follow(node, arm);
}

void Footways::add(std::span<const NodeId> nodes, std::span<const EdgeId> edges) {
    const bool isDistinct =
        nodes.front() != nodes.back() && joined_.insert(std::minmax(nodes.front(), nodes.back())).second;
    if (const std::size_t half = edges.size() / 2; !isDistinct && half > 0) {
        add(nodes.first(half + 1), edges.first(half));
        add(nodes.subspan(half), edges.subspan(half));
        return;
    }
    Way way{nodes.front(), nodes.back(), {walks_.nodes[nodes.front()]}};
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Vec2 point = walks_.nodes[nodes[index + 1]];
        const double before = way.length;
        way.length += (point - way.points.back()).length();
        way.points.push_back(point);
        const bool isForward = walks_.edges[edges[index]].a == nodes[index];
        berths_[edges[index]] = {FootwayId(ways_.size()), isForward ? before : way.length,
                                 isForward ? way.length : before};
    }
    way.length = std::max(way.length, kShortestWay);
    ways_.add(std::move(way));
}

Footways::Position Footways::positionOf(Spot spot) const {
    const Berth& berth = berths_[spot.edge];
    return {berth.way, std::lerp(berth.a, berth.b, 1.0 * spot.along / walks_.edges[spot.edge].length)};
}

} // namespace workaday
