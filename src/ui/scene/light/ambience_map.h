// A picture of the ground from above that says how much soft light each point gets.
#pragma once

#include "ui/scene/buildings/building_mesh.h"
#include "ui/scene/ground/scenery.h"

#include <QImage>

namespace workaday {

/// Red is how hemmed in by walls a point is, and green the light of street lamps. The top row is the north.
QImage ambienceMap(const Rect& area, const std::vector<Mass>& masses, const Scenery& scenery);

} // namespace workaday
