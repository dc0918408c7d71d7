// Does for a map in XML what libosmium does not.
#pragma once

#include "citygen/map/map_file.h"

#include <cstdint>
#include <set>
#include <string>
#include <utility>

namespace workaday {

/// The first letter of each one's type, and its id.
using DeletedObjects = std::set<std::pair<char, std::int64_t>>;

/// Those with action="delete". Throws InputError if the server that wrote the file gave up in it, or if it
/// unpacks to too much.
DeletedObjects findDeleted(const MapFile& file, const Progress& progress);

/// All the XML of a file in windows-1252, which expat does not know, as ISO-8859-1. Empty if it is in another
/// encoding, or too large to hold.
std::string recodedXmlOf(const MapFile& file);

} // namespace workaday
