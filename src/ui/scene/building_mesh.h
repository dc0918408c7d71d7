// Houses, shops and towers, merged into one mesh.
#pragma once

#include "city/city.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// Nothing solid stands higher than this above a building's stated height, or further out from its footprint.
inline constexpr double kRoofAllowance = 3.5;
inline constexpr double kEavesAllowance = 0.4;

/// A box that casts a shadow.
struct Mass {
    Rect footprint;
    double height = 0;
};

struct BuildingShapes {
    Mesh mesh;
    std::vector<Mass> masses;
};

BuildingShapes shapeBuildings(const City& city);

} // namespace workaday
