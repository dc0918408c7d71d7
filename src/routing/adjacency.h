// The walk graph laid out for searching: each node's open edges side by side.
#pragma once

#include "city/walk_graph.h"

#include <span>

namespace workaday {

/// Longer than any walk, and safe to add an edge to.
inline constexpr Millimetres kUnreachable = std::numeric_limits<Millimetres>::max() / 2;

class Adjacency {
public:
    struct Arc {
        NodeId to;
        EdgeId edge;
        Millimetres length = 0;
    };

    explicit Adjacency(const WalkGraph& graph);

    /// In the order of their edges' ids.
    std::span<const Arc> arcsFrom(NodeId node) const {
        return {arcs_.data() + firstArc_[node.index()], arcs_.data() + firstArc_[node.index() + 1]};
    }
    /// The way on from an arc that leads to a node with just two edges.
    const Arc& arcAfter(const Arc& arc) const {
        const Arc* both = arcs_.data() + firstArc_[arc.to.index()];
        return both[both->edge == arc.edge ? 1 : 0];
    }
    const Edge& edge(EdgeId id) const { return edges_[id]; }
    std::size_t nodeCount() const { return firstArc_.size() - 1; }

private:
    IdVector<EdgeId, Edge> edges_;
    std::vector<std::uint32_t> firstArc_;
    LargeVector<Arc> arcs_;
};

} // namespace workaday
