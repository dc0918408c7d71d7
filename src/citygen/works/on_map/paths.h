// The edits of a map's own footpaths, and of its crossings. Each throws Objection.
#pragma once

#include "city/lookup.h"
#include "city/street_course.h"
#include "citygen/works/draft.h"

#include <functional>

namespace workaday::on_map {

/// That nothing is in the way of a new one.
void checkFootpath(const Draft& draft, Vec2 from, Vec2 to);
void removeFootpath(Draft& draft, const Footpath& path);
/// Puts a barrier halfway, since doors open on it.
void closeFootpath(Draft& draft, const Footpath& path);

/// Between the nearest walks on the two sides.
void addCrossing(Draft& draft, const Stretch& stretch, Vec2 point);
/// The same, that far along it. False if a side has none.
bool layZebra(Draft& draft, const StreetCourse& course, double along);

/// Covers a line with grass of that width, but for the ends that lie on streets.
void turfOver(City& city, const Polyline& line, double width, const std::function<bool(double)>& isOnGround);

} // namespace workaday::on_map
