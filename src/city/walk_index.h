// Finds the nearest open edge to any point.
#pragma once

#include "city/walk_graph.h"

#include <unordered_map>

namespace workaday {

/// The point of the edge that is nearest.
Spot spotNear(const WalkGraph& walks, EdgeId edge, Vec2 point);

class WalkIndex {
public:
    /// It refers to the graph, which must outlive it and have an open edge.
    explicit WalkIndex(const WalkGraph& walks);

    Spot nearestTo(Vec2 point) const;

private:
    const WalkGraph& walks_;
    /// The edges whose bounds reach into each square of a grid.
    std::unordered_map<std::int64_t, std::vector<EdgeId>> squares_;
};

} // namespace workaday
