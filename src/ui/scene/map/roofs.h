// Roofs over footprints of any shape.
#pragma once

#include "base/polygon.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// Without the corners that lie within the tolerance of a straight wall. It may then cross itself.
Polygon straightened(const Polygon& plan, double tolerance);

/// With each side moved that far inward, or outward if that is negative.
Polygon inset(const Polygon& plan, double distance);

void addLid(Mesh& mesh, const Polygon& plan, double height, const Finish& finish);

/// It slopes up from every side, to ridges where the building is narrow and to a flat top where it is wide.
/// It is at most 3 m high.
void addPitchedRoof(Mesh& mesh, const Polygon& eaves, double height, const Finish& tiles);

} // namespace workaday
