// Points and rectangles on the ground, in metres: x runs east and y north.
#pragma once

#include <algorithm>
#include <cmath>

namespace workaday {

struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Vec2&) const = default;

    constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
    /// Positive if the other lies to the left.
    constexpr double cross(Vec2 other) const { return x * other.y - y * other.x; }
    /// A square root is rounded the same everywhere; std::hypot is not.
    double length() const { return std::sqrt(dot(*this)); }
    Vec2 unit() const { return *this == Vec2{} ? Vec2{} : *this * (1 / length()); }
    constexpr Vec2 turnedRight() const { return {y, -x}; }
};

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

/// From a point to the nearest of a line between two others.
inline double distanceToLine(Vec2 point, Vec2 from, Vec2 to) {
    const double along = std::clamp((point - from).dot((to - from).unit()), 0.0, (to - from).length());
    return (from + (to - from).unit() * along - point).length();
}

/// A rectangle with its sides along the axes.
struct Rect {
    Vec2 low;
    Vec2 high;

    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre - size * 0.5, centre + size * 0.5};
    }
    static constexpr Rect spanning(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    /// That far to each side of a line along an axis.
    static Rect beside(Vec2 from, Vec2 to, double reach) {
        const Vec2 aside = (to - from).unit().turnedRight() * reach;
        return spanning(from - aside, to + aside);
    }

    constexpr Vec2 size() const { return high - low; }
    constexpr Vec2 centre() const { return lerp(low, high, 0.5); }
    /// The point at the given shares of the width and the depth.
    constexpr Vec2 at(double east, double north) const {
        return {low.x + size().x * east, low.y + size().y * north};
    }
    constexpr Rect shrunk(double margin) const {
        return {low + Vec2{margin, margin}, high - Vec2{margin, margin}};
    }
    constexpr Rect grown(double margin) const { return shrunk(-margin); }
    constexpr bool contains(Vec2 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
    /// Touching is not enough.
    constexpr bool overlaps(const Rect& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
    constexpr Vec2 nearestTo(Vec2 point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
    }
    constexpr bool operator==(const Rect&) const = default;
};

} // namespace workaday
