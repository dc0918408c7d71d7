// Why someone who set off went on foot or by car.
#pragma once

#include "mind/journey.h"

namespace workaday {

/// A sentence; empty for someone who has no car.
std::string explainJourney(const Person& person, PlaceId goal);

} // namespace workaday
