// What lies under a map's roads: the sheet, its parks, yards and water, and the plain round it.
#pragma once

#include "city/city.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// Land that the map says nothing of is paved in a town centre, and green elsewhere.
bool isBuiltUp(const City& site);

// The city must have an atlas. No edit changes either mesh.
Mesh mapLandMesh(const City& site);
Mesh mapWaterMesh(const City& site);

} // namespace workaday
