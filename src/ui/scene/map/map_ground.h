// The roads, paths, rails and bridges of a chunk of a map, and what edits have done to its ground.
#pragma once

#include "citygen/works/revision.h"
#include "ui/scene/map/map_ways.h"
#include "ui/scene/mesh.h"

namespace workaday {

class Alterations;

Mesh mapGroundMesh(const Cities& cities, const Chunk& chunk, const MapWays& ways,
                   const Alterations& alterations);

} // namespace workaday
