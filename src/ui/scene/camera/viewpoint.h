// Where the camera is, and how points of the scene and of the picture correspond.
#pragma once

#include "ui/scene/space.h"

#include <QQuaternion>
#include <QSizeF>

namespace workaday {

inline constexpr float kFieldOfView = 42;

/// A camera on an arm, looking at a target.
struct Orbit {
    QVector3D target;
    /// In degrees. At a yaw of 0 the camera is south of its target, and at 90 east of it.
    float yaw = 0;
    /// In degrees above the target.
    float pitch = 30;
    float distance = 100;

    QVector3D eye() const;
};

class Viewpoint {
public:
    Viewpoint() = default;
    Viewpoint(QVector3D eye, QVector3D target, QSizeF size);

    QVector3D eye() const { return eye_; }
    QQuaternion rotation() const { return rotation_; }
    QSizeF size() const { return {2 * middle_.x(), 2 * middle_.y()}; }

    /// In pixels from the top left. Empty for what is behind the camera.
    std::optional<QPointF> project(QVector3D point) const;
    Ray rayThrough(QPointF pixel) const;
    /// Of what faces the camera at that distance.
    double metresPerPixel(double distance) const { return distance / focalLength_; }

private:
    QVector3D eye_;
    QQuaternion rotation_;
    QPointF middle_;
    /// The pixels that one metre covers at a distance of one metre.
    float focalLength_ = 1;
};

} // namespace workaday
