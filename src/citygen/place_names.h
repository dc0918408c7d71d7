// Names for the streets and places of a generated city.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// "Alder Street". The words come round again after 67 streets, so a grid of over 32 blocks repeats names.
std::string streetName(std::int64_t seed, std::size_t index, bool isAvenue);

/// The same for the hundreds of short streets of an island.
std::string islandStreetName(std::int64_t seed, std::size_t index, bool isMain);

/// "Harbour Noodles", for the index-th place of its kind; empty if the kind has no names.
std::string placeName(std::int64_t seed, const PlaceKind& kind, std::size_t index);

} // namespace workaday
