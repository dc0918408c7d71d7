// What lies at a point of a city whose streets run along the axes.
#pragma once

#include "city/city.h"

#include <optional>

namespace workaday {

/// Where another street meets a street, or where it ends.
struct StreetStop {
    /// From the street's beginning.
    double along = 0;
    /// Of the widest street that crosses there; zero if none does.
    double crossWidth = 0;
    /// Whether any street meets it there, also one that only goes on in line.
    bool isJunction = false;
};

/// In order. The street need not be one of the city's yet. It has no stop for the little by which it may
/// overshoot a junction.
std::vector<StreetStop> stopsOf(const City& city, const Street& street);

/// A street between two stops.
struct Stretch {
    StreetId street;
    StreetStop first;
    StreetStop last;
    Vec2 from;
    Vec2 to;
    double width = 0;

    /// With its pavements, if their width is given.
    Rect ground(double pavementWidth = 0) const;
};

/// The one whose road or pavement holds the point, or comes within `slack` of it.
std::optional<Stretch> stretchAt(const City& city, Vec2 point, double slack = 0);

/// The centre of the nearest junction of at least three arms, if one is within that reach.
std::optional<Vec2> junctionNear(const City& city, Vec2 point, double reach);

/// The place that stands there; of a tower, one of its units. None if there is none.
PlaceId placeAt(const City& city, Vec2 point);

/// The latest footpath that passes within that reach.
std::optional<Patch> footpathNear(const City& city, Vec2 point, double reach);

/// The nearest open crossing within that reach, or none.
EdgeId crossingNear(const City& city, Vec2 point, double reach);

} // namespace workaday
