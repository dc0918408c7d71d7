// The flat parts of the picture: roads and their markings, pavements, lawns, fields and the river.
#pragma once

#include "ui/scene/chunks.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// What lies on the roads.
Mesh groundMesh(const City& city, const Chunk& chunk);
/// The roads, and the country round the city.
Mesh landMesh(const City& city);
Mesh riverMesh(const City& city);

} // namespace workaday
