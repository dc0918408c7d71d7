// The shapes of vehicles, of their beams, and of signals. Each stands at the origin and faces along z.
#pragma once

#include "traffic/vehicle.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// Its parts are tagged for vehicle.vert: 1 for paint, 2 for headlights, 3 for tail lights.
Mesh vehicleMesh(VehicleKind kind);

/// The road ahead of a vehicle's nose. The pattern runs from −1 to 1 across it, and from 0 to 1 along it.
Mesh beamMesh();

/// Each lamp is tagged with the number of the Signal that lights it, and the cap with −1.
Mesh signalMesh();

} // namespace workaday
