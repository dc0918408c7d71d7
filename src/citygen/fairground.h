// Lays out a fairground from a seed: rows of pitches along midways, with plazas and a gate in the south.
#pragma once

#include "city/city.h"

namespace workaday {

/// It has exactly `city.stalls` public places, unless no public kind has a weight in any zone.
City generateFairground(const Scenario& scenario);

/// Only a grid has a river, and empty land is a single block.
inline bool isFairground(const City& city) {
    return !city.isIsland && city.river == Rect() && city.blocks.size() > 1;
}

/// What the fence goes round: all of a fairground but the strip before its gate.
Rect fencedPartOf(const City& fairground);
/// The ground before the gate, which is in the middle of its north side.
Rect approachOf(const City& fairground);

} // namespace workaday
