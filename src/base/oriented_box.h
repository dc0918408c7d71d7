// A rectangle on the ground at any angle, such as a vehicle's body.
#pragma once

#include "base/geometry.h"

namespace workaday {

struct OrientedBox {
    Vec2 centre;
    /// The unit direction of its length.
    Vec2 heading;
    double halfLength = 0;
    double halfWidth = 0;

    /// Half the length of its shadow on a unit axis.
    double reachAlong(Vec2 axis) const {
        return halfLength * std::abs(heading.dot(axis)) + halfWidth * std::abs(heading.cross(axis));
    }
    /// Two rectangles are apart if and only if a side of one parts them.
    bool overlaps(const OrientedBox& other) const {
        const auto isParting = [&](Vec2 axis) {
            return std::abs((other.centre - centre).dot(axis)) >= reachAlong(axis) + other.reachAlong(axis);
        };
        return !isParting(heading) && !isParting(heading.turnedRight()) && !isParting(other.heading) &&
               !isParting(other.heading.turnedRight());
    }
};

} // namespace workaday
