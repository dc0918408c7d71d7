// What a city that was made from a map has besides: its atlas, and the bends and turns of its lanes.
#pragma once

#include "city/city.h"
#include "record/file/bytes.h"

namespace workaday {

/// A revision does not repeat the atlas, which it shares with the city as it was imported.
void writeAtlas(ByteWriter& writer, const City& city, bool isRevision);
/// `site` is null unless it is a revision.
void readAtlas(ByteReader& reader, City& city, const City* site);

} // namespace workaday
