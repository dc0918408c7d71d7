// Lays junctions, lanes and driveways along a city's streets.
#pragma once

#include "city/city.h"

namespace workaday {

/// The streets must run along the axes. An end of one that meets no other is an exit.
Roads layLanes(const City& city, const IdVector<StreetId, char>& areMain, const TrafficSettings& settings);

} // namespace workaday
