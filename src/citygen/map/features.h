// The buildings, areas and lines of a sheet, other than its roads and paths.
#pragma once

#include "city/atlas.h"
#include "citygen/map/sheet.h"

namespace workaday {

struct AreaFeature {
    const Tags* tags = nullptr;
    Shape shape;
    /// The ways round it.
    std::vector<const Extract::Way*> ways;
    /// No ring of it closes.
    bool isOpen = false;
};

struct Features {
    std::vector<AreaFeature> buildings;
    std::vector<AreaFeature> buildingParts;
    /// Any other that has tags, cut at the bounds.
    std::vector<AreaFeature> areas;
    /// They have no shape.
    std::vector<AreaFeature> openAreas;
};

Features findFeatures(const Sheet& sheet, ImportReport& report);

/// Above 0 on a bridge, and below in a tunnel.
int levelOf(const Tags& tags);
/// Whether a closed way with a highway tag is a square, and not a loop.
bool isSquare(const Tags& tags);

/// Its areas, its trees, and its streams and rails.
void drawLandscape(const Sheet& sheet, const Features& features, Atlas& atlas, ImportReport& report);

} // namespace workaday
