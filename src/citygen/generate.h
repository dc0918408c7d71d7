// Builds the kind of city that a scenario asks for.
#pragma once

#include "city/city.h"

namespace workaday {

City generateCity(const Scenario& scenario);

} // namespace workaday
