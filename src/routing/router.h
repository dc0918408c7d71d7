// Exact shortest walks on any graph, from any spot to any node.
#pragma once

#include "routing/hub_labels.h"
#include "routing/route.h"

namespace workaday {

/// It never changes, so any thread may ask.
class Router {
public:
    explicit Router(const WalkGraph& graph);
    Router(const Router&) = delete;

    /// kUnreachable if no walk leads there.
    Millimetres length(Spot from, NodeId to) const;

    /// Between equally short walks, it leaves by end `a` and then takes the lowest edge id at each node,
    /// so any exact router can give the same path. It costs about a length for each junction on the way.
    /// Throws std::logic_error if no walk leads there.
    Route route(Spot from, NodeId to) const;

    const Adjacency& adjacency() const { return adjacency_; }
    std::size_t labelBytes() const { return labels_.bytes(); }

private:
    using Position = JunctionGraph::Position;

    Millimetres between(Position from, Position to) const;
    /// For a walk that sets out toward the link's end `b`, or else `a`.
    Millimetres heading(Position from, bool isTowardB, Position to) const;

    Adjacency adjacency_;
    JunctionGraph junctions_;
    Hierarchy hierarchy_;
    HubLabels labels_;
};

} // namespace workaday
