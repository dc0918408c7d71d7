// The pictures on road signs, drawn on any plane: upright on a post, or flat as paint.
#pragma once

#include "ui/scene/mesh.h"

#include <span>

namespace workaday {

inline constexpr QRgb kSignWhite = 0xf4f4f0;

/// Each picture reaches about 1 from its middle, in units of `right` and `up`.
class Emblem {
public:
    /// The finish's colour is not used.
    Emblem(Mesh& mesh, QVector3D middle, QVector3D right, QVector3D up, const Finish& finish)
        : mesh_(mesh), middle_(middle), right_(right), up_(up), finish_(finish) {}

    void drawArrow();
    void drawOneWay();
    void drawNoEntry();
    /// From 0 to 99.
    void drawLimit(int speed);
    void drawPriority();
    void drawGiveWay();

private:
    /// What follows lies over what came before.
    void takeColour(QRgb colour);
    /// Convex, and anticlockwise.
    void fill(std::span<const Vec2> corners);
    /// It has a corner at the bottom.
    void fillRegular(int sides, double radius, QRgb colour);
    void drawDigit(int digit, const Rect& box);

    Mesh& mesh_;
    QVector3D middle_;
    QVector3D right_;
    QVector3D up_;
    Finish finish_;
};

} // namespace workaday
