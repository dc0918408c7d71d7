// What stands about a fairground: its fence, lamps, strings of flags and trees.
#pragma once

#include "ui/scene/ground/scenery.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// For a fairground as it was generated.
Scenery arrangeFair(const City& fair);

void addRun(Mesh& mesh, const Scenery::Run& run);

} // namespace workaday
