#include "ui/scene/space.h"

#include <array>
#include <limits>

namespace workaday {

QVector3D linearColour(QRgb colour) {
    static const std::array<float, 256> linear = [] {
        std::array<float, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level)
            table[level] = std::pow(static_cast<float>(level) / 255, 2.2F);
        return table;
    }();
    return {linear[qRed(colour)], linear[qGreen(colour)], linear[qBlue(colour)]};
}

double smoothStep(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

std::optional<float> Ray::distanceTo(const Rect& footprint, double height) const {
    const QVector3D corner = lift(footprint.low, 0);
    const QVector3D opposite = lift(footprint.high, height);
    float enters = 0;
    float leaves = std::numeric_limits<float>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const float first = (corner[axis] - origin[axis]) / direction[axis];
        const float second = (opposite[axis] - origin[axis]) / direction[axis];
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<float> Ray::distanceToGround() const {
    return direction.y() < 0 ? std::optional(-origin.y() / direction.y()) : std::nullopt;
}

} // namespace workaday
