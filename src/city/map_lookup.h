// What lookup.h does on a map, where streets bend and footprints are of any shape.
#pragma once

#include "city/lookup.h"
#include "city/street_course.h"

namespace workaday {

std::optional<Stretch> stretchOnMap(const City& city, Vec2 point, double slack);
std::optional<Vec2> junctionOnMap(const City& city, Vec2 point, double reach);
PlaceId placeOnMap(const City& city, Vec2 point);

/// The nearest that has not been removed, from one junction to the next.
std::optional<Footpath> mappedPathNear(const City& city, Vec2 point, double reach);

} // namespace workaday
