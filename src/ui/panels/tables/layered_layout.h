// Lays a directed graph out in layers, in the manner of Sugiyama, Tagawa and Toda (1981).
#pragma once

#include <cstddef>
#include <vector>

namespace workaday {

struct LayeredLayout {
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        /// A cycle is broken at such an edge if it has one.
        bool mayRunBack = false;
        /// Edges of one style that share their upper end run together as far as they can.
        int style = 0;
    };

    struct Spot {
        std::size_t layer = 0;
        /// Of its middle, along the layer. The least edge of anything is at 0.
        double across = 0;
    };

    /// A node takes its breadth of its layer, and an edge that passes takes a lane. No edge may be a loop.
    LayeredLayout(const std::vector<double>& breadths, const std::vector<Edge>& edges, double lane);

    std::vector<Spot> nodes;
    /// Of each edge, a spot in every layer from its `from` to its `to`.
    std::vector<std::vector<Spot>> routes;
    std::size_t layerCount = 0;
    double breadth = 0;
};

} // namespace workaday
