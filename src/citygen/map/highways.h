// The roads and paths of a sheet as one graph, in which ways meet only where they share a node.
#pragma once

#include "citygen/map/features.h"

namespace workaday {

using VertexId = Id<struct VertexTag>;

struct Highways {
    struct Vertex {
        Vec2 point;
        const Tags* tags = nullptr;
        /// A way goes on from here, off the sheet or to a node that is absent.
        bool isCut = false;
    };
    /// A way's part. No two of its vertices in a row are the same.
    struct Run {
        const Extract::Way* way = nullptr;
        std::vector<VertexId> vertices;
    };

    IdVector<VertexId, Vertex> vertices;
    std::vector<Run> roads;
    /// The edges of squares are among them, and the straight ways across.
    std::vector<Run> paths;
    /// In the order of the nodes' ids.
    std::vector<std::pair<OsmId, VertexId>> verticesOfNodes;

    /// None if no highway passes through it.
    VertexId vertexOf(OsmId node) const;
    std::vector<Vec2> pointsOf(const std::vector<VertexId>& run) const;
};

/// It also draws the paths in the atlas.
Highways findHighways(const Sheet& sheet, const Features& features, Atlas& atlas, ImportReport& report);

} // namespace workaday
