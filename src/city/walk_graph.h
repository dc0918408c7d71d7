// Where people can walk: pavements and crossings as a graph.
#pragma once

#include "base/geometry.h"
#include "base/id.h"

namespace workaday {

using Millimetres = std::int32_t;

constexpr double metresOf(Millimetres length) {
    return length / 1000.0;
}

enum class EdgeKind : std::uint8_t { Pavement, Crossing };

/// A straight stretch that can be walked both ways.
struct Edge {
    NodeId a;
    NodeId b;
    /// The true length plus a keyed centimetre or three, so that routes seldom tie. Always above 0.
    Millimetres length = 0;
    EdgeKind kind = EdgeKind::Pavement;
    bool operator==(const Edge&) const = default;
};

/// A point on the graph, some way along an edge from its end `a`.
struct Spot {
    EdgeId edge;
    Millimetres along = 0;
    bool operator==(const Spot&) const = default;
};

struct WalkGraph {
    IdVector<NodeId, Vec2> nodes;
    IdVector<EdgeId, Edge> edges;
    bool operator==(const WalkGraph&) const = default;

    Vec2 pointOf(Spot spot) const {
        const Edge& edge = edges[spot.edge];
        return lerp(nodes[edge.a], nodes[edge.b], static_cast<double>(spot.along) / edge.length);
    }
};

} // namespace workaday
