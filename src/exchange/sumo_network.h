// A city's lanes and footways as the plain XML files that SUMO's netconvert reads.
#pragma once

#include "exchange/footways.h"
#include "exchange/format_writer.h"

namespace workaday {

/// Adds the nodes, the edges, the connections and netconvert's options to the files.
void writeSumoNetwork(const FormatWriter::Commission& commission, const Footways& footways);

/// Adds a file, and writes what comes before its root element.
StagedFile& openSumoFile(const FormatWriter::Commission& commission, std::string_view name);

/// SUMO has no loops, so a lane that comes back to its junction ends at a node of its own, from which an edge
/// named with this suffix goes on.
inline constexpr std::string_view kLoopSuffix = ".end";

} // namespace workaday
