// Measures a building from its own middle and front, whichever way it faces.
#pragma once

#include "ui/scene/buildings/building_mesh.h"

namespace workaday {

/// A building as seen from its street: "along" runs to the right, and "out" from its middle toward the
/// street.
class BuildingSite {
public:
    BuildingSite(const City& city, BuildingId id)
        : building(city.buildings[id]), id_(id), facing_(city.places[building.place].facing) {}

    double halfWidth() const { return std::abs(building.footprint.size().dot(facing_.turnedRight())) / 2; }
    double halfDepth() const { return std::abs(building.footprint.size().dot(facing_)) / 2; }
    Vec2 at(double along, double out) const {
        return building.footprint.centre() + facing_ * out - facing_.turnedRight() * along;
    }
    QVector3D point(double along, double out, double height) const { return lift(at(along, out), height); }
    Rect area(Span along, Span out) const {
        return Rect::spanning(at(along.from, out.from), at(along.to, out.to));
    }
    Finish finish(QRgb colour, Facade facade = Blank, float shine = 0) const {
        return {colour, {static_cast<float>(id_.index()), static_cast<float>(facade)}, shine};
    }

    const Building& building;

private:
    BuildingId id_;
    Vec2 facing_;
};

} // namespace workaday
