// The room that a building takes up, for drawing it, for its shadow and for the pointer alike.
#pragma once

#include "city/atlas.h"
#include "citygen/works/revision.h"
#include "ui/scene/space.h"

namespace workaday {

/// At least one. They stretch if an edit has changed its height.
std::vector<BuildingPart> partsOf(BuildingId id, const City& city, const City& site);

/// How far along the ray it meets the walls, the roof or the underside; 0 if it starts inside.
std::optional<float> distanceTo(const Ray& ray, const Polygon& plan, double base, double top);

/// The nearest point of a wall, and the unit direction out of it.
std::pair<Vec2, Vec2> nearestWall(const Shape& footprint, Vec2 point);

} // namespace workaday
