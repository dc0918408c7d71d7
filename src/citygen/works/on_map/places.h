// What the edits of places do differently on a map, whose buildings have their own shapes and names.
#pragma once

#include "city/street_course.h"
#include "citygen/works/draft.h"

namespace workaday::on_map {

/// Gives another kind to a place in a mapped building, which stands for as long as it holds an indoor one.
void convertInStructure(Draft& draft, PlaceId id, PlaceKindId kind);

/// A lot with that frontage and depth beside a street, on its right for a side of 1 and its left for −1. Its
/// sides run along the axes, so a corner may be what is nearest.
Rect lotBeside(const City& city, const StreetCourse& course, double along, double side, Vec2 size);

} // namespace workaday::on_map
