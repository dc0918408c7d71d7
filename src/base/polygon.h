// Areas on the ground of any shape.
#pragma once

#include "base/geometry.h"

#include <vector>

namespace workaday {

/// Its last point is joined to its first, and does not repeat it.
using Ring = std::vector<Vec2>;

/// Positive if it runs anticlockwise.
double signedAreaOf(const Ring& ring);

struct Polygon {
    /// The outer one first, anticlockwise; then its holes, clockwise. None crosses itself or another.
    std::vector<Ring> rings;

    bool operator==(const Polygon&) const = default;
    double area() const;
    Rect bounds() const;
    bool contains(Vec2 point) const;
};

/// Polygons that do not overlap.
using Shape = std::vector<Polygon>;

double areaOf(const Shape& shape);
/// It must have a polygon.
Rect boundsOf(const Shape& shape);
bool contains(const Shape& shape, Vec2 point);
Polygon polygonOf(const Rect& rect);

/// Calls `visit` with the ends of each side of each ring.
void forEachSide(const Polygon& polygon, const auto& visit) {
    for (const Ring& ring : polygon.rings)
        for (std::size_t index = 0; index < ring.size(); ++index)
            visit(ring[index], ring[(index + 1) % ring.size()]);
}

/// The share of the way from `from` to `to` at which it meets the line from `a` to `b`; negative if it does
/// not.
double shareToMeeting(Vec2 from, Vec2 to, Vec2 a, Vec2 b);

} // namespace workaday
