// What stands on a map and what it is used for, before it has doors.
#pragma once

#include "citygen/map/features.h"

namespace workaday {

/// A place to be.
struct MapSite {
    PlaceKindId kind;
    /// What names it and gives its address. It can be its building's.
    const Tags* tags = nullptr;
    bool isNamed = false;
    BuildingId building;
    /// Of one that was mapped as a point.
    std::optional<Vec2> point;
    Rect grounds;
    double floorArea = 0;
};

struct MapSites {
    /// Each is the building of the same number.
    IdVector<BuildingId, Structure> structures;
    IdVector<BuildingId, double> heights;
    /// The main one first.
    IdVector<BuildingId, std::vector<Vec2>> entrances;
    /// Each building's own first, in their order.
    IdVector<PlaceId, MapSite> sites;
};

MapSites findSites(const Sheet& sheet, const Features& features, const Scenario& scenario,
                   ImportReport& report);

} // namespace workaday
