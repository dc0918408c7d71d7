// Multi-storey car parks, and halls.
#pragma once

#include "ui/scene/buildings/building_site.h"

namespace workaday {

/// Open decks, and a flat roof at exactly the building's height. `livery` is 0 for a kind that has none.
void addCarPark(BuildingShapes& shapes, const BuildingSite& site, QRgb livery);

/// Two wings, and a dome behind a portico.
void addHall(BuildingShapes& shapes, const BuildingSite& site, QRgb livery);

} // namespace workaday
