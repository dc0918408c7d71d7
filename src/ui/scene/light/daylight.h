// The colours of the sky and the light at a time of day.
#pragma once

#include "base/time.h"

#include <QVector3D>

namespace workaday {

/// Colours are linear.
struct Daylight {
    QVector3D toSun;
    /// Toward the sun by day and the moon by night, and never so low that shadows have no end.
    QVector3D toLight;
    QVector3D lightColour;
    QVector3D ambient;
    QVector3D zenith;
    QVector3D horizon;
    /// Added to the horizon on the sun's side.
    QVector3D glow;
    /// From 0 by day to 1 at night.
    float night = 0;
};

Daylight daylightAt(Time time);

} // namespace workaday
