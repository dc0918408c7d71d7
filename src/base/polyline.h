// A line through points on the ground, measured along its length.
#pragma once

#include "base/oriented_box.h"

#include <span>
#include <vector>

namespace workaday {

class Polyline {
public:
    Polyline() = default;
    /// Points that repeat the one before are left out. There must be one; alone, it makes a very short line.
    explicit Polyline(std::span<const Vec2> points);

    const std::vector<Vec2>& points() const { return points_; }
    /// From the first point, for each.
    const std::vector<double>& distances() const { return distances_; }
    double length() const { return distances_.back(); }

    /// It goes straight on beyond its ends.
    Vec2 pointAt(double along) const;
    Vec2 directionAt(double along) const;
    /// Of its nearest point.
    double alongOf(Vec2 point) const;
    double distanceTo(Vec2 point) const { return (pointAt(alongOf(point)) - point).length(); }

    /// Backward, if `to` comes before `from`.
    std::vector<Vec2> between(double from, double to) const;
    /// That far to its right.
    std::vector<Vec2> shifted(double aside) const;

private:
    /// The index of the point that ends the piece.
    std::size_t pieceAt(double along) const;

    std::vector<Vec2> points_;
    std::vector<double> distances_;
};

/// A vehicle whose axles keep to a way. `behindFront` gives the point of the way that many metres behind its
/// front.
OrientedBox bodyOnAxles(const auto& behindFront, double length, double width) {
    const Vec2 frontAxle = behindFront(0.2 * length);
    const Vec2 rearAxle = behindFront(0.8 * length);
    return {lerp(frontAxle, rearAxle, 0.5), (frontAxle - rearAxle).unit(), length / 2, width / 2};
}

/// Without the points that lie within `tolerance` of what is left (Douglas and Peucker).
std::vector<Vec2> simplified(std::span<const Vec2> points, double tolerance);

/// There must be a point.
Rect boundsOf(std::span<const Vec2> points);

} // namespace workaday
