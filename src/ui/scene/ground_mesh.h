// The flat parts of the picture: roads and their markings, pavements, lawns, fields and the river.
#pragma once

#include "ui/scene/chunks.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// What lies on the roads.
Mesh groundMesh(const City& city, const Chunk& chunk);
/// The roads, and the country or the shore round the city.
Mesh landMesh(const City& city);
/// For an island, the sea.
Mesh riverMesh(const City& city);

} // namespace workaday
