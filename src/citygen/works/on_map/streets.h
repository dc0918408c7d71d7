// The edits that remove and close the streets of a map, and what a sign for one is.
#pragma once

#include "city/street_course.h"
#include "citygen/works/draft.h"

namespace workaday::on_map {

/// Halfway along it, and in the direction of its line.
Sign signFor(const StreetCourse& course, Sign::Kind kind);
bool isFor(const Sign& sign, const StreetCourse& course);
/// Whether its `from` comes first along the street.
bool runsWith(const Sign& sign, const StreetCourse& course);

/// Throws Objection.
void removeStreet(Draft& draft, StreetId street);
/// Its barrier also stops those on pavements that are mapped by themselves.
void closeStreet(Draft& draft, StreetId street);

/// Makes two streets of it, which both keep its signs.
void cutStreet(City& city, StreetId street, Vec2 point);

} // namespace workaday::on_map
