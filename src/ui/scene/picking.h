// Finds who or what is under the pointer.
#pragma once

#include "ui/document/selection.h"
#include "ui/scene/camera/viewpoint.h"
#include "ui/scene/people/figure.h"
#include "ui/scene/vehicles/vehicle_figure.h"

#include <span>

namespace workaday {

/// From this far off, people are also marked by a dot, which shows through what stands this close in front.
inline constexpr float kDotsFrom = 90;
inline constexpr float kDotsShowThrough = 45;

/// A person or a vehicle if one can be seen within a few pixels, else a building, a unit of a tower or a
/// park, else a street, else nothing.
Selection pick(QPointF pixel, const Viewpoint& view, std::span<const Figure> figures, const World& world,
               std::span<const VehicleFigure> vehicles = {});

/// A building, a unit of a tower or a park; or none.
PlaceId placeOn(const Ray& ray, const World& world);

} // namespace workaday
