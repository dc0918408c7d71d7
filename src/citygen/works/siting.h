// Finds room for new places beside the streets, and gives them their doors.
#pragma once

#include "city/street_course.h"
#include "citygen/works/draft.h"

namespace workaday {

/// Throws Objection if there is none.
PlaceKindId kindNamed(const Draft& draft, const std::string& name);
Rect areaOf(const CityEdit& edit);
/// What the draft must be focused on to build there.
Rect surroundingsOf(const Rect& area);

/// Empty if a place could stand there. `own` is not in its own way.
std::string objectionToGrounds(const Draft& draft, const Rect& grounds, PlaceId own = {});
// For both, there must be no objection.
void settleOn(Draft& draft, Place& place, const Rect& grounds, PlaceId own = {});
void buildOn(Draft& draft, const Rect& grounds, PlaceKindId kind, const CityEdit& edit);

/// Lines a street with the kind of a zone. Returns how many it built, which is no more than `most`.
int fillFrontage(Draft& draft, const Street& street, const CityEdit& edit, int most);
/// The same along a street of a map.
int fillFrontage(Draft& draft, const StreetCourse& course, const CityEdit& edit, int most);

} // namespace workaday
