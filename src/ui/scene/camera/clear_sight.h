// Keeps the camera out of buildings, and buildings out of its way.
#pragma once

#include "city/city.h"
#include "ui/scene/camera/viewpoint.h"

namespace workaday {

/// In degrees.
inline constexpr float kHighestPitch = 88;

/// Which way the road lies from someone on a pavement, or nothing if they are on a crossing.
Vec2 towardRoad(Vec2 position, const City& city);

/// The nearest free point: out through a wall, or up over the roofs.
QVector3D outsideBuildings(QVector3D point, const City& city);

/// People are always shown out of doors, so from high enough nothing hides them.
Orbit raisedClear(Orbit orbit, const City& city);

} // namespace workaday
