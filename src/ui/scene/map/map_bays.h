// Where cars stand on a map: at the kerb, and on its car parks.
#pragma once

#include "ui/scene/vehicles/bays.h"

namespace workaday {

/// Each bay is one place's, and near it. None is in a building, on a lane, on a walk or on another bay.
IdVector<PlaceId, std::vector<Bay>> mapBaysOf(const City& city);

} // namespace workaday
