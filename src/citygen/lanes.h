// Lays junctions, lanes and driveways along a city's streets.
#pragma once

#include "city/city.h"

namespace workaday {

/// From the centre of a junction with a street of that width to where lanes begin and end.
double setbackOf(const City& city, double crossWidth);

/// The streets must run along the axes. Lanes go from junction to junction, and out over a bridge to an exit.
Roads layLanes(const City& city, const TrafficSettings& settings);

/// For a city as it is generated, in which each place's street has lanes.
void layDriveways(City& city);

/// Where vehicles stop for a door: on the nearest of the lanes, of which there must be one.
LanePoint kerbFor(Vec2 door, const Roads& roads, const std::vector<LaneId>& lanes);

} // namespace workaday
