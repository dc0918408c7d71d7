// What lies round an island's buildings, and where its trees and lamps stand clear of that.
#pragma once

#include "ui/scene/ground/scenery.h"

namespace workaday {

// Each of these reaches the pavement.
Rect pathOf(const Place& house, const City& city);
/// Beside it, where its cars are parked.
Rect driveOf(const Place& house, const City& city);
/// The paving round any other building.
Rect forecourtOf(const Place& place, const City& city);

/// Of a park or a promenade.
Rect visitorsPartOf(const Rect& land);

Scenery arrangeIsland(const City& city);

} // namespace workaday
