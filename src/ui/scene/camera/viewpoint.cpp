#include "ui/scene/camera/viewpoint.h"

#include <QtMath>

namespace workaday {

QVector3D Orbit::eye() const {
    return target + QQuaternion::fromEulerAngles(-pitch, yaw, 0) * QVector3D(0, 0, distance);
}

Viewpoint::Viewpoint(QVector3D eye, QVector3D target, QSizeF size)
    : eye_(eye), rotation_(QQuaternion::fromDirection(eye - target, {0, 1, 0})),
      middle_(size.width() / 2, size.height() / 2),
      focalLength_(static_cast<float>(middle_.y()) / std::tan(qDegreesToRadians(kFieldOfView / 2))) {}

std::optional<QPointF> Viewpoint::project(QVector3D point) const {
    const QVector3D seen = rotation_.conjugated() * (point - eye_);
    if (seen.z() >= 0)
        return std::nullopt;
    return middle_ + QPointF(seen.x(), -seen.y()) * (focalLength_ / -seen.z());
}

Ray Viewpoint::rayThrough(QPointF pixel) const {
    const QPointF offset = pixel - middle_;
    const QVector3D seen(static_cast<float>(offset.x()), static_cast<float>(-offset.y()), -focalLength_);
    return {eye_, rotation_ * seen.normalized()};
}

} // namespace workaday
