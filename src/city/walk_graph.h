// Where people can walk: pavements and crossings as a graph.
#pragma once

#include "base/geometry.h"
#include "base/id.h"

namespace workaday {

using Millimetres = std::int32_t;

constexpr double metresOf(Millimetres length) {
    return length / 1000.0;
}

/// A `Crossing` is a zebra. At an `Unmarked` one, people wait for a gap.
enum class EdgeKind : std::uint8_t { Pavement, Crossing, Unmarked };

/// An unmarked crossing counts as this much longer than it is, so people go that far out of their way for a
/// zebra.
inline constexpr Millimetres kUnmarkedToll = 15'000;

/// A straight stretch that can be walked both ways.
struct Edge {
    NodeId a;
    NodeId b;
    /// The true length plus a keyed centimetre or three, so that routes seldom tie, and any toll. Always
    /// above 0.
    Millimetres length = 0;
    EdgeKind kind = EdgeKind::Pavement;
    /// An edit has shut it, replaced it or cut it off. All the rest are joined to each other.
    bool isClosed = false;
    bool operator==(const Edge&) const = default;

    /// How far one really walks for that much of its length.
    Millimetres walked(Millimetres part) const {
        return kind == EdgeKind::Unmarked
                   ? static_cast<Millimetres>(std::int64_t{part} * (length - kUnmarkedToll) / length)
                   : part;
    }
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
