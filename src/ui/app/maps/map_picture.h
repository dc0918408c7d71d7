// A flat picture of a city that was made from a map.
#pragma once

#include "city/city.h"

#include <QImage>

namespace workaday {

inline constexpr QRgb kUnreachableColour = 0xffd7191c;

/// It covers the city's bounds, north up. Buildings that no walk reaches are filled and ringed. Any thread
/// may draw it.
QImage pictureOfMap(const City& city, int longerSide);

} // namespace workaday
