// The paint on a map's roads, which follows their bends.
#pragma once

#include "ui/scene/map/map_ways.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// The pieces are the chunk's.
void addMapMarkings(Mesh& mesh, const City& city, const Chunk& chunk, const MapWays& ways,
                    std::span<const MapWays::Piece> pieces);

} // namespace workaday
