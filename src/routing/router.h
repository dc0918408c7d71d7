// Exact shortest walks on any graph, from any spot to any node.
#pragma once

#include "routing/hub_labels.h"
#include "routing/route.h"

namespace workaday {

/// It never changes, so any thread may ask.
class Router {
public:
    /// A point as the router sees it. Whoever keeps one spares each query several waits for memory.
    struct Anchor {
        LinkId link;
        HubLabels::Exits exits;

        Millimetres along() const { return exits.distances[0]; }
    };

    explicit Router(const WalkGraph& graph);
    Router(const Router&) = delete;

    /// kUnreachable if no walk leads there.
    Millimetres length(Spot from, NodeId to) const;
    Millimetres length(const Anchor& from, const Anchor& to) const;
    /// Its edge must be open.
    Anchor anchorOf(Spot spot) const { return anchorOf(junctions_.positionOf(spot)); }

    /// Between equally short walks, it leaves by end `a` and then takes the lowest edge id at each node,
    /// so any exact router can give the same path.
    /// Throws std::logic_error if no walk leads there.
    Route route(Spot from, NodeId to) const;

    const Adjacency& adjacency() const { return adjacency_; }
    std::size_t labelBytes() const { return labels_.bytes(); }

private:
    using Position = JunctionGraph::Position;

    Anchor anchorOf(Position position) const { return {position.link, labels_.exitsOf(position)}; }

    Adjacency adjacency_;
    JunctionGraph junctions_;
    Hierarchy hierarchy_;
    HubLabels labels_;
};

} // namespace workaday
