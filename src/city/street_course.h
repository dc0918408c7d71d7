// Where the streets of a map run, as edits have left them. Each goes from one junction to the next.
#pragma once

#include "base/polyline.h"
#include "city/city.h"
#include "city/road_plan.h"

namespace workaday {

/// A street that joins a mapped road cuts it in two. The first part keeps the road's number, and the other is
/// added to the streets under the same name, which no drawn street has. One that is removed has no width.
struct StreetCourse {
    StreetId street;
    Polyline line;
    double width = 0;
    /// The road that it is, or is a part of, and its number. None for a street that was drawn.
    const Road* road = nullptr;
    StreetId mapped;
    /// How far along that it begins.
    double start = 0;

    int levelAt(double along) const { return road ? road->levelAt(start + along) : 0; }
    int levelNear(Vec2 point) const { return levelAt(line.alongOf(point)); }
    Vec2 middle() const { return line.pointAt(line.length() / 2); }
    bool endsAt(Vec2 point) const { return line.points().front() == point || line.points().back() == point; }
};

/// In any city. On a map a street can end where it begins.
bool isRemoved(const City& city, StreetId street);

/// In any city. It must not have been removed.
StreetCourse courseOf(const City& city, StreetId street);

/// Of the streets that are left, all whose ground may reach into the area, in order.
std::vector<StreetCourse> coursesNear(const City& city, const Rect& area);

/// Whether any piece of a line has bounds that reach into the area.
bool comesNear(std::span<const Vec2> points, const Rect& area);

} // namespace workaday
