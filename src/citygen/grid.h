// Grows the grid city from a seed.
#pragma once

#include "city/city.h"

namespace workaday {

/// Depends on the seed, the city's settings and the kinds of place, and on nothing about people.
City generateGrid(const Scenario& scenario);

} // namespace workaday
