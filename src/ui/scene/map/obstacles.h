// Says whether there is room on a map for a tree, a lamp or a parked car.
#pragma once

#include "base/box_grid.h"
#include "base/polygon.h"

#include <span>

namespace workaday {

class Obstacles {
public:
    /// A band that reaches that far to each side of a line, and round its ends.
    void add(std::span<const Vec2> line, double reach);
    /// It refers to the polygon, which must outlive it.
    void add(const Polygon& polygon);

    /// Whether any comes within the radius of the point.
    bool touch(Vec2 point, double radius = 0) const;

private:
    struct Band {
        Vec2 from;
        Vec2 to;
        double reach = 0;
    };

    std::vector<Band> bands_;
    std::vector<std::pair<Rect, const Polygon*>> polygons_;
    BoxGrid bandGrid_{24};
    BoxGrid polygonGrid_{48};
};

/// Whether the point is in it, or within the radius of a side.
bool isWithinReach(const Polygon& polygon, Vec2 point, double radius);

} // namespace workaday
