// A city's walks as few long ways between their forks, in place of an edge from each door or bend to the
// next.
#pragma once

#include "city/walk_graph.h"

#include <set>
#include <span>

namespace workaday {

using FootwayId = Id<struct FootwayTag>;

/// None is a loop, and two join the same two nodes only if the graph's own edges do.
class Footways {
public:
    struct Way {
        NodeId from;
        NodeId to;
        std::vector<Vec2> points;
        /// In metres, and above 0.
        double length = 0;

        bool endsAt(NodeId node) const { return from == node || to == node; }
    };
    struct Position {
        FootwayId way;
        /// In metres.
        double along = 0;
    };

    /// It refers to the graph, and takes its open edges.
    explicit Footways(const WalkGraph& walks);

    const IdVector<FootwayId, Way>& ways() const { return ways_; }
    /// Its edge must be open.
    Position positionOf(Spot spot) const;

private:
    /// Where on its way an edge's two ends are.
    struct Berth {
        FootwayId way;
        double a = 0;
        double b = 0;
    };

    /// `nodes` has one more than `edges`.
    void add(std::span<const NodeId> nodes, std::span<const EdgeId> edges);

    const WalkGraph& walks_;
    IdVector<FootwayId, Way> ways_;
    IdVector<EdgeId, Berth> berths_;
    std::set<std::pair<NodeId, NodeId>> joined_;
};

} // namespace workaday
