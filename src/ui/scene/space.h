// The scene's space: x runs east, y up and z south, in metres.
#pragma once

#include "base/geometry.h"

#include <QColor>
#include <QVector3D>

#include <optional>

namespace workaday {

/// The top of the pavements, above the road.
inline constexpr double kKerbHeight = 0.14;

inline QVector3D lift(Vec2 point, double height) {
    return {static_cast<float>(point.x), static_cast<float>(height), static_cast<float>(-point.y)};
}

inline Vec2 groundOf(QVector3D point) {
    return {point.x(), -point.z()};
}

/// Light adds up in linear units, so shaders take colours in those.
QVector3D linearColour(QRgb colour);

/// 0 up to one edge, 1 from the other, and smooth between.
double smoothStep(double from, double to, double value);

struct Ray {
    QVector3D origin;
    /// Of unit length.
    QVector3D direction;

    QVector3D at(float distance) const { return origin + direction * distance; }
    /// How far along it enters a box that stands on the ground; 0 if it starts inside.
    std::optional<float> distanceTo(const Rect& footprint, double height) const;
    std::optional<float> distanceToGround() const;
};

} // namespace workaday
