// Cuts the roads of a map at their junctions, and joins the pieces between into streets.
#pragma once

#include "citygen/map/highways.h"

namespace workaday {

struct StreetPlan {
    /// What the walks need to know of a road besides.
    struct Course {
        /// One for each of its points.
        std::vector<VertexId> vertices;
        std::string_view name;
        bool isWalked = true;
    };

    RoadPlan plan;
    IdVector<StreetId, Course> courses;
    IdVector<RoadNodeId, VertexId> verticesOfNodes;
};

StreetPlan planStreets(const Sheet& sheet, const Highways& highways, ImportReport& report);

} // namespace workaday
