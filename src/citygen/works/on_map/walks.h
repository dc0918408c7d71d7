// Finds, cuts and lays the walks of a map, which lie at any angle. All look only where the draft is focused.
#pragma once

#include "citygen/works/draft.h"

#include <functional>

namespace workaday::on_map {

/// A cosine, above which two ways run beside each other.
inline constexpr double kAlongside = 0.7;

/// In metres.
inline constexpr double kLongestFrontPath = 20;

struct Foothold {
    EdgeId edge;
    Vec2 point;
};

Vec2 directionOf(const Draft& draft, EdgeId edge);

/// The nearest point of an open edge within the reach that `accepts` takes.
std::optional<Foothold> walkNear(const Draft& draft, Vec2 point, double reach,
                                 const std::function<bool(const Foothold&)>& accepts);

/// Where a line meets open edges, in order.
std::vector<Foothold> walksAcross(const Draft& draft, Vec2 from, Vec2 to);

bool isPavement(const Draft& draft, EdgeId edge);
/// Whether a line passes over the middle of a street on the ground.
bool crossesRoad(const City& city, Vec2 from, Vec2 to);

/// It joins the walks that it meets, and is an unmarked crossing where it goes over a road.
void layWalk(Draft& draft, Vec2 from, Vec2 to);

/// Closes a short piece of the edge there, so that its doors can still be reached.
void barWalk(Draft& draft, const Foothold& foothold);

/// Where a place on those grounds would open on a walk that `accepts` takes: near enough, and not across a
/// road, a building, water or a railway.
std::optional<Vec2> doorFor(const Draft& draft, const Rect& grounds, PlaceId own,
                            const std::function<bool(EdgeId)>& accepts);

/// Gives a door on the largest part of the walks to each place that has none there and could have.
void rejoinPlaces(Draft& draft);

} // namespace workaday::on_map
