// Empty land to build on.
#pragma once

#include "city/city.h"

namespace workaday {

/// One meadow, as wide as the grid would be, with a road round it. Its one place has gone: it is where those
/// who have no home yet are counted.
City generateLand(const Scenario& scenario);

} // namespace workaday
