// Decides what each block of a grid city is for.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

struct ZonedPlot {
    int column = 0;
    int row = 0;
    /// The distance from the centre of the inland blocks, as a share of the largest. 1 by the river.
    double remoteness = 0;
    /// None if no kind of place has a weight in its zone.
    PlaceKindId kind;
    /// A block with a tower has no kind.
    DesignId tower;
};

/// Row by row from the south-west. Every kind of place with a weight in some zone gets at least one block.
std::vector<ZonedPlot> zoneGrid(const Scenario& scenario);

} // namespace workaday
