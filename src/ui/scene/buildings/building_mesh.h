// Houses, shops, towers and the rest, merged into a mesh for each chunk.
#pragma once

#include "base/polygon.h"
#include "ui/scene/buildings/kind_looks.h"
#include "ui/scene/chunks.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// Nothing solid stands higher than this above a building's stated height, or further out from its footprint.
inline constexpr double kRoofAllowance = 3.5;
inline constexpr double kEavesAllowance = 0.4;

/// The kinds of window in building.vert. With the last, each floor is lit and coloured by itself.
enum Facade { Blank, Sashes, Ribbons, CurtainWall, Shopfront, Floors };

/// A box or a prism that casts a shadow.
struct Mass {
    Rect footprint;
    double height = 0;
    /// Within the footprint. A box has no rings.
    Polygon plan = {};
};

/// What a building is added to.
struct BuildingShapes {
    /// Walls and roofs.
    Mesh& shell;
    /// All the rest.
    Mesh& trim;
    std::vector<Mass> masses;

    /// Walls with a whole number of bays and storeys, so that no window is cut.
    void addStoreys(const Rect& area, double bottom, double top, double bay, double storey,
                    const Finish& look);
};

/// One that faces along an axis, in the colours of its form.
void addBoxBuilding(BuildingShapes& shapes, const City& city, BuildingId id, const KindLook& look);

/// The site decides the colours of the kinds, so that no edit changes them.
Mesh buildingMesh(const City& city, const Chunk& chunk, const City& site, const KindLooks& looks = {});
/// Of the buildings whose middles are in the area.
std::vector<Mass> massesIn(const Rect& area, const City& city);

} // namespace workaday
