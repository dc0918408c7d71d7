// An entrance: a paved court, with an arch between two turrets on the side that it faces.
#pragma once

#include "city/city.h"
#include "ui/scene/mesh.h"

namespace workaday {

void addEntrance(Mesh& ground, Mesh& props, const Place& place, QRgb colour);

} // namespace workaday
