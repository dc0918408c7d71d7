// What stands in the way of an edit. Each gives a sentence that names it, or nothing.
#pragma once

#include "citygen/works/draft.h"

namespace workaday {

/// Among the places that the draft is focused on, other than `own`.
std::string placeInTheWay(const Draft& draft, const Rect& area, PlaceId own = {});
/// Its pavements count.
std::string streetInTheWay(const City& city, const Rect& area);
std::string footpathInTheWay(const City& city, const Rect& area);
/// A map's water and rails.
std::string landscapeInTheWay(const City& city, const Rect& area);

/// With its pavements.
Rect groundOf(const Street& street, const City& city);

/// Whether the line between two points goes through the area.
bool passesThrough(Vec2 from, Vec2 to, const Rect& area);

/// Throws Objection if no open edge has its middle outside the area.
void checkSomeWalkOutside(const Draft& draft, const Rect& area);

/// Throws Objection, unless the reason is empty.
void object(const std::string& reason);

} // namespace workaday
