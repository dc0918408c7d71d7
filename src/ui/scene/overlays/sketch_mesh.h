// A sketch's strokes and boxes as one mesh, for sketch.vert.
#pragma once

#include "ui/document/sketch.h"
#include "ui/scene/mesh.h"

namespace workaday {

Mesh sketchMesh(const Sketch& sketch);

} // namespace workaday
