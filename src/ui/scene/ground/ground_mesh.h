// The flat parts of the picture: roads and their markings, pavements, lawns, fields and the river.
#pragma once

#include "ui/scene/chunks.h"
#include "ui/scene/mesh.h"

namespace workaday {

class Alterations;

/// What lies on the roads.
Mesh groundMesh(const City& city, const Chunk& chunk, const Alterations& alterations);
/// The roads, and the country or the shore round the city, with all that drawn and removed streets and
/// footpaths change.
Mesh landMesh(const City& site, const Alterations& alterations);
/// For an island, the sea.
Mesh riverMesh(const City& city);

} // namespace workaday
