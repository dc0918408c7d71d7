// Draws a straight street across a map, at any angle.
#pragma once

#include "citygen/works/draft.h"

namespace workaday::on_map {

/// The width of its road, in metres.
inline constexpr double kNewStreetWidth = 2 * kLaneWidth;

/// Where a street that ended at the point would end: at a junction or on a centre line, if one is near.
Vec2 streetEndFor(const City& city, Vec2 point);

/// It joins the streets on the ground that it crosses or ends near. Throws Objection.
void drawStreet(Draft& draft, Vec2 from, Vec2 to);

} // namespace workaday::on_map
