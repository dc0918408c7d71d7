// What lies at a point of a city.
#pragma once

#include "base/polyline.h"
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

/// In order, in a city whose streets run along the axes. The street need not be one of the city's yet. It has
/// no stop for the little by which it may overshoot a junction.
std::vector<StreetStop> stopsOf(const City& city, const Street& street);

/// A street between two stops.
struct Stretch {
    StreetId street;
    StreetStop first;
    StreetStop last;
    Vec2 from;
    Vec2 to;
    double width = 0;
    /// The points between its ends. Only a map's have any.
    std::vector<Vec2> bends;

    /// With its pavements, if their width is given. On a map it is only their bounds.
    Rect ground(double pavementWidth = 0) const;
    Polyline line() const;
    // Both are on its centre line.
    Vec2 middle() const;
    Vec2 nearestTo(Vec2 point) const;
};

/// The one whose road or pavement holds the point, or comes within `slack` of it.
std::optional<Stretch> stretchAt(const City& city, Vec2 point, double slack = 0);

/// The centre of the nearest junction of at least three arms, if one is within that reach.
std::optional<Vec2> junctionNear(const City& city, Vec2 point, double reach);

/// The junction of the lanes that such a centre is in, or none. On a map one can take in several.
RoadJunctionId roadJunctionAt(const Roads& roads, Vec2 centre);

/// The place that stands there; of a building with several, one of them. None if there is none.
PlaceId placeAt(const City& city, Vec2 point);
/// Where an edit should point to mean it. The middle of a mapped building can be outside it.
Vec2 pointIn(const City& city, PlaceId place);
/// All that stand in its building, itself among them, in order.
std::vector<PlaceId> placesWith(const City& city, PlaceId place);

/// The latest drawn footpath that passes within that reach.
std::optional<Patch> footpathNear(const City& city, Vec2 point, double reach);

/// One that was drawn, or a mapped one between two junctions.
struct Footpath {
    std::vector<Vec2> points;
    double width = 0;
    bool isMapped = false;

    bool operator==(const Footpath&) const = default;
    Vec2 middle() const;
};

/// Of either sort. A drawn one comes first.
std::optional<Footpath> pathNear(const City& city, Vec2 point, double reach);

/// The street that a sign is for, or none if it is for a footpath.
std::optional<Stretch> stretchOf(const City& city, const Sign& sign);
/// The centre line of its street or footpath, from its `from` to its `to`.
Polyline lineOf(const City& city, const Sign& sign);

/// The nearest open crossing within that reach, or none.
EdgeId crossingNear(const City& city, Vec2 point, double reach);

} // namespace workaday
