// A map's trees, those that its woods and parks are taken to have, and lamps along its streets.
#pragma once

#include "ui/scene/ground/scenery.h"
#include "ui/scene/map/map_ways.h"

namespace workaday {

Scenery arrangeMap(const City& site, const MapWays& ways);

} // namespace workaday
