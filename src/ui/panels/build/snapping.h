// Where a point of the pointer's should go, so that what is built there meets what the city has.
#pragma once

#include "city/city.h"

namespace workaday {

/// To whole metres.
Vec2 snapToMetres(Vec2 point);

/// A lot of that frontage and depth beside the nearest street, clear of its junctions; with no street near,
/// round the point.
Rect lotNear(const City& city, Vec2 point, Vec2 size);

/// Within that reach, to a junction, a street's end, a centre line or the line that a street would go on in;
/// else to a grid. A map has no such lines, and no grid.
Vec2 snapToStreets(const City& city, Vec2 point, double reach);
/// The same, along the axis from the start that passes nearer to the point; on a map, in any direction.
Vec2 snapStreetEnd(const City& city, Vec2 start, Vec2 point, double reach);

/// To the middle of the nearer pavement of a street within that reach, or to the end of a footpath. On a
/// map, to the nearest walk.
Vec2 snapToWalks(const City& city, Vec2 point, double reach);

} // namespace workaday
