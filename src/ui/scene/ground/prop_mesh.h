// The shapes of the scenery, and of a person.
#pragma once

#include "ui/scene/chunks.h"
#include "ui/scene/ground/scenery.h"
#include "ui/scene/mesh.h"

namespace workaday {

inline constexpr double kFigureHeight = 1.8;

inline Finish propFinish(QRgb colour, Vec2 foot, float shine = 0) {
    const QVector3D anchor = lift(foot, 0);
    return {colour, {anchor.x(), anchor.z()}, shine};
}

/// Each vertex is tagged with the foot of its prop, so that prop.vert can hide one that is in the way.
Mesh propMesh(const Scenery& scenery, Detail detail);

/// Stands at the origin and faces south. Limbs are tagged with the way they swing and the height of their
/// joint.
Mesh figureMesh();

/// A square from −1 to 1, for dot.vert to turn toward the camera.
Mesh dotMesh();

} // namespace workaday
