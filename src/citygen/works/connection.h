// Makes an edited city one in which every walk that is asked for exists.
#pragma once

#include "base/disjoint_sets.h"
#include "city/city.h"

namespace workaday {

/// The nodes that open edges join.
DisjointSets partsOf(const WalkGraph& walks);

/// Keeps the part of the walks that has the most places. It closes the rest, marks the places there as cut
/// off, and gives every place a door in that part.
void keepConnected(City& city);

} // namespace workaday
