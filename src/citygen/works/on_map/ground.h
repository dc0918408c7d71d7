// What stands in the way of an edit on a map. Each gives a sentence that names it, or nothing.
#pragma once

#include "base/oriented_box.h"
#include "citygen/works/draft.h"

namespace workaday::on_map {

OrientedBox boxOf(const Rect& area);
/// That far to each side of a line.
OrientedBox bandOf(Vec2 from, Vec2 to, double reach);

/// Among the places that the draft is focused on, other than those in the building of `own`.
std::string placeInTheWay(const Draft& draft, const OrientedBox& area, PlaceId own = {});
/// The same, without the places in the open air.
std::string buildingInTheWay(const Draft& draft, const OrientedBox& area);
/// With that much to each side of its road. One in a tunnel is in nobody's way.
StreetId streetOver(const City& city, const OrientedBox& area, double margin);
/// Of the mapped ones.
std::string footpathInTheWay(const City& city, const OrientedBox& area);
/// Water and railways. A street or a footpath may cross a tramway.
std::string landscapeInTheWay(const City& city, const OrientedBox& area, bool mayCrossTrams);

} // namespace workaday::on_map
