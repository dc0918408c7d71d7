// Edits of the city as shapes in the view.
#pragma once

#include "ui/panels/build/intent.h"

namespace workaday {

// Of Okabe and Ito's colours. The note beside the pointer says the same in words.
inline constexpr QRgb kGainInk = 0xB456B4E9;
inline constexpr QRgb kLossInk = 0xB4F0E442;
inline constexpr QRgb kRefusedInk = 0xB4D55E00;
inline constexpr QRgb kCutOffInk = 0xD2CC79A7;

Vec2 centreOf(const CityEdit& edit);

/// A little larger than the place, so that it shows.
Sketch::Box boxOf(const City& city, PlaceId place, QRgb ink);
/// That box; or for a mapped building, the line of its walls.
void addPlace(Sketch& sketch, const City& city, PlaceId place, QRgb ink);
Sketch::Box dotAt(Vec2 point, double width);

/// In the ink of a loss if it takes something away.
QRgb inkOf(const CityEdit& edit);
void addToSketch(Sketch& sketch, const CityEdit& edit, const World& world, QRgb ink);

} // namespace workaday
