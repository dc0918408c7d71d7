// The views of a whole city that the camera begins with and returns to, for a picture of some size.
#pragma once

#include "city/city.h"
#include "ui/scene/camera/viewpoint.h"

namespace workaday {

/// As close as it can be with every corner of the city in the picture.
Orbit viewOfWholeCity(const City& city, QSizeF size);

/// Lower and closer than the whole city: it gives up the corners to show the buildings and the sky.
Orbit openingViewOf(const City& city, QSizeF size);

} // namespace workaday
