// The flat parts of the picture: roads and their markings, pavements, lawns, fields and the river.
#pragma once

#include "city/city.h"
#include "ui/scene/mesh.h"

namespace workaday {

Mesh groundMesh(const City& city);
Mesh riverMesh(const City& city);

} // namespace workaday
