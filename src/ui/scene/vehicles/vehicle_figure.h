// A vehicle as it is drawn.
#pragma once

#include "record/record.h"
#include "ui/scene/people/figure.h"

namespace workaday {

struct VehicleFigure {
    VehicleId id;
    VehicleKind kind{};
    OrientedBox body;
    /// Of what it stands on, in metres.
    double ground = 0;
    /// On no lane while it is parked.
    RoadPosition at;
    bool isBraking = false;
    /// It is then neither drawn nor picked, but can still be followed.
    bool isInTunnel = false;

    bool isOnRoad() const { return static_cast<bool>(at.lane); }
    /// In metres, from its wheels to its roof.
    double height() const;
    /// Far ones on the road are drawn wider and taller, or from the air they would be less than a pixel.
    double scaleFrom(double distance) const;
    /// Whoever drives it, for the camera to follow.
    Figure driver() const;
};

/// In the order of their numbers. There must be roads.
std::vector<VehicleFigure> vehiclesOnRoad(const Record& record, const Moment& moment);

} // namespace workaday
