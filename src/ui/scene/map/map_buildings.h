// A map's buildings on their true footprints, merged into a mesh for each chunk.
#pragma once

#include "ui/scene/buildings/building_mesh.h"

namespace workaday {

/// The colour of the rim of a building that no walk reaches.
inline constexpr QRgb kUnreachableRim = 0xff5a1f;

Mesh mapBuildingMesh(const City& city, const Chunk& chunk, const City& site, const KindLooks& looks = {});
/// Of the buildings that reach into the area.
std::vector<Mass> mapMassesIn(const Rect& area, const City& city, const City& site);

} // namespace workaday
