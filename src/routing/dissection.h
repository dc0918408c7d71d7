// Orders junctions by nested dissection (George, 1973): a few that cut the city in two come last, and so on
// down.
#pragma once

#include "routing/junction_graph.h"

namespace workaday {

/// Any order gives exact routes. Small cuts make them fast, and these are found from the junctions'
/// positions.
std::vector<JunctionId> dissectionOrder(const JunctionGraph& graph);

} // namespace workaday
