// The rides of a fair, whose moving parts building.vert turns.
#pragma once

#include "citygen/rides.h"
#include "ui/scene/buildings/building_site.h"

namespace workaday {

/// It is as large as its footprint and its height allow. Its deck's rim and its booth have the colour.
void addRide(BuildingShapes& shapes, const BuildingSite& site, RideSort sort, QRgb colour);

} // namespace workaday
