// Makes, mends and cuts shapes. Nothing else in the project sees GEOS. Any thread may call these.
#pragma once

#include "base/polygon.h"

namespace workaday {

using Strokes = std::vector<std::vector<Vec2>>;

/// Whether a ring of at least three points neither crosses nor touches itself.
bool isSimple(const Ring& ring);

/// What lies within an odd number of the rings, which may cross themselves and each other. It can be empty.
Shape enclosedBy(const std::vector<Ring>& rings);

/// The pieces into which lines cut a rectangle. A line that does not part it is ignored.
Shape piecesOf(const Rect& area, const Strokes& cuts);

Shape clipped(const Shape& shape, const Rect& area);

/// The polygons of `removed` may overlap each other.
Shape without(const Shape& shape, const Shape& removed);

struct Circle {
    Vec2 centre;
    double radius = 0;
};
/// The largest that fits, to within about a metre.
Circle circleWithin(const Polygon& polygon);

/// Three points for each, anticlockwise.
std::vector<Vec2> trianglesOf(const Polygon& polygon);

} // namespace workaday
