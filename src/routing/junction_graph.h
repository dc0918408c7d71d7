// The walk graph with its doors and bends folded away: only the nodes where ways part, and the links between.
#pragma once

#include "routing/adjacency.h"

namespace workaday {

using JunctionId = Id<struct JunctionTag>;
using LinkId = Id<struct LinkTag>;

class JunctionGraph {
public:
    /// A run of edges. Its two ends can be one junction.
    struct Link {
        JunctionId a;
        JunctionId b;
        Millimetres length = 0;
    };
    /// Some way along a link from its end `a`.
    struct Position {
        LinkId link;
        Millimetres along = 0;
    };

    struct Neighbour {
        JunctionId junction;
        Millimetres length = 0;
    };

    JunctionGraph(const WalkGraph& graph, const Adjacency& adjacency);

    const IdVector<JunctionId, Vec2>& junctions() const { return junctions_; }
    const IdVector<LinkId, Link>& links() const { return links_; }

    /// One for each end of a link that is at the junction.
    std::span<const Neighbour> neighboursOf(JunctionId junction) const {
        return {neighbours_.data() + firstNeighbour_[junction.index()],
                neighbours_.data() + firstNeighbour_[junction.index() + 1]};
    }

    Position positionOf(Spot spot) const {
        const Placement& edge = placements_[spot.edge];
        return {edge.start.link, edge.start.along + (edge.runsAlong ? spot.along : -spot.along)};
    }
    /// On no link if the node has no edge.
    Position positionOf(NodeId node) const { return positions_[node]; }
    /// Whether the edge runs from `a` to `b` in the way that its link does.
    bool runsAlong(EdgeId edge) const { return placements_[edge].runsAlong; }

private:
    struct Placement {
        /// Of the edge's end `a`.
        Position start;
        bool runsAlong = true;
    };

    void addLink(const Adjacency& adjacency, const IdVector<NodeId, JunctionId>& junctionAt, NodeId from,
                 Adjacency::Arc arc);
    void listNeighbours();

    IdVector<JunctionId, Vec2> junctions_;
    IdVector<LinkId, Link> links_;
    std::vector<std::uint32_t> firstNeighbour_;
    std::vector<Neighbour> neighbours_;
    IdVector<EdgeId, Placement> placements_;
    IdVector<NodeId, Position> positions_;
};

} // namespace workaday
