#include "ui/scene/track.h"

#include "ui/scene/space.h"

#include <ranges>

namespace workaday {
namespace {

/// The part of a walk, at each end, over which the drawn walker makes up the way to and from a standing spot.
constexpr double kEasing = 0.2;
/// Corners are rounded over this distance.
constexpr double kCornerMetres = 0.7;
constexpr double kBodyRadius = 0.35;

/// From the place's door to where the person stands, without the door itself.
std::vector<Vec2> wayIn(PlaceId id, PersonId person, const City& city) {
    const Place& place = city.places[id];
    const Vec2 spot = standingAt(id, person, {}, city).position;
    if (place.building)
        return {spot};
    return {lerp(city.walks.nodes[place.door], place.grounds.centre(), 0.5), spot};
}

} // namespace

Track::Track(const Person& walker, const Route& route, PlaceId origin)
    : arrived_(standingAt(walker.situation().place, walker.id(), walker.situation().activity,
                          walker.world().city())),
      room_(walker.world().city().pavementWidth / 2 - kBodyRadius) {
    const City& city = walker.world().city();
    if (origin) {
        const std::vector<Vec2> wayOut = wayIn(origin, walker.id(), city);
        for (const Vec2 point : std::views::reverse(wayOut))
            extendTo(point);
    }
    const double lead = extendTo(city.walks.pointOf(walker.situation().walk.from));
    for (Corner& corner : corners_)
        corner.distance -= lead;
    for (const Route::Stretch& stretch : route.stretches)
        routeLength_ = extendTo(city.walks.pointOf({stretch.edge, stretch.to}));
    for (const Vec2 point : wayIn(walker.situation().place, walker.id(), city))
        extendTo(point);
}

/// Only the points where it turns are kept.
double Track::extendTo(Vec2 point) {
    if (corners_.empty())
        return corners_.emplace_back(point, 0.0).distance;
    const Corner last = corners_.back();
    const Vec2 step = point - last.point;
    if (step == Vec2{})
        return last.distance;
    if (corners_.size() > 1)
        if (const Vec2 before = last.point - corners_[corners_.size() - 2].point;
            before.dot(step) > 0 && std::abs(before.dot(step.turnedRight())) < 1e-6)
            corners_.pop_back();
    return corners_.emplace_back(point, last.distance + step.length()).distance;
}

Vec2 Track::pointAt(double distance) const {
    const auto next = std::ranges::upper_bound(corners_, distance, {}, &Corner::distance);
    if (next == corners_.begin() || next == corners_.end())
        return next == corners_.begin() ? corners_.front().point : corners_.back().point;
    const Corner& before = *std::prev(next);
    return lerp(before.point, next->point, (distance - before.distance) / (next->distance - before.distance));
}

Figure Track::figureAt(double share) const {
    const double distance =
        share * routeLength_ + std::max(0.0, 1 - share / kEasing) * corners_.front().distance +
        std::max(0.0, 1 - (1 - share) / kEasing) * (corners_.back().distance - routeLength_);
    const Vec2 behind = pointAt(distance - kCornerMetres);
    const Vec2 ahead = pointAt(distance + kCornerMetres);
    const Vec2 heading = ahead == behind ? arrived_.heading : (ahead - behind).unit();
    const double fromEnd = std::min(distance, routeLength_ - distance);
    return {arrived_.person,  lerp(behind, ahead, 0.5), heading, true, room_ * smoothStep(0, 3, fromEnd),
            arrived_.activity};
}

} // namespace workaday
