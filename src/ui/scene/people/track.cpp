#include "ui/scene/people/track.h"

#include "ui/scene/space.h"

#include <ranges>

namespace workaday {
namespace {

/// The part of a walk, at each end, over which the drawn walker makes up the way to and from a standing spot.
constexpr double kEasing = 0.2;
/// Corners are rounded over this distance.
constexpr double kCornerMetres = 0.7;
/// Within this of a door, a walker has less room to step aside.
constexpr double kDoorMetres = 3;
constexpr double kBodyRadius = 0.35;
/// Among cars, nobody steps further aside than this, which keeps them on a crossing and clear of those who
/// stop.
constexpr double kRoomAmongCars = 0.8;

/// From the place's door to where the person stands, without the door itself.
std::vector<Vec2> wayIn(PlaceId id, PersonId person, const City& city, Time time) {
    const Place& place = city.places[id];
    const Vec2 spot = standingAt(id, person, {}, city, time).position;
    if (place.building)
        return {spot};
    return {lerp(city.walks.nodes[place.door], place.grounds.centre(), 0.5), spot};
}

} // namespace

Track::Track(const Person& walker, const Route& route, PlaceId origin)
    : arrived_(standingAt(walker.walkGoal(), walker.id(), walker.situation().activity, walker.world().city(),
                          walker.situation().arrival())),
      room_(walker.world().city().pavementWidth / 2 - kBodyRadius),
      isAmongCars_(walker.world().roadMap() != nullptr) {
    const City& city = walker.world().city();
    if (isAmongCars_) {
        keepTo(route, city.walks);
        return;
    }
    corners_.reserve(route.stretches.size() / 3 + 6);
    if (origin) {
        const std::vector<Vec2> wayOut = wayIn(origin, walker.id(), city, walker.situation().since);
        for (const Vec2 point : std::views::reverse(wayOut))
            extendTo(point);
    }
    const double lead = extendTo(city.walks.pointOf(walker.situation().walk.from));
    for (Corner& corner : corners_)
        corner.distance -= lead;
    for (const Route::Stretch& stretch : route.stretches)
        routeLength_ = extendTo(city.walks.pointOf({stretch.edge, stretch.to}));
    for (const Vec2 point : wayIn(walker.situation().place, walker.id(), city, walker.situation().arrival()))
        extendTo(point);
}

/// Distances are as Route::spotAt counts them.
void Track::keepTo(const Route& route, const WalkGraph& walks) {
    room_ = std::min(room_, kRoomAmongCars);
    corners_.reserve(route.stretches.size() + 1);
    corners_.emplace_back(walks.pointOf({route.stretches.front().edge, route.stretches.front().from}), 0.0);
    for (const Route::Stretch& stretch : route.stretches) {
        routeLength_ += metresOf(walks.edges[stretch.edge].walked(stretch.extent()));
        corners_.emplace_back(walks.pointOf({stretch.edge, stretch.to}), routeLength_);
    }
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

std::vector<Track::Corner>::const_iterator Track::cornerAfter(double distance) const {
    return std::ranges::upper_bound(corners_, distance, {}, &Corner::distance);
}

Vec2 Track::pointAt(double distance) const {
    const auto next = cornerAfter(distance);
    if (next == corners_.begin() || next == corners_.end())
        return next == corners_.begin() ? corners_.front().point : corners_.back().point;
    const Corner& before = *std::prev(next);
    return lerp(before.point, next->point, (distance - before.distance) / (next->distance - before.distance));
}

Track::Stride Track::strideAt(double share) const {
    const double firstWay = -corners_.front().distance;
    const double lastWay = corners_.back().distance - routeLength_;
    const double distance = share * routeLength_ - std::max(0.0, 1 - share / kEasing) * firstWay +
                            std::max(0.0, 1 - (1 - share) / kEasing) * lastWay;
    // Less at the ends, or they would hop from and to where they stand.
    const double rounding =
        std::clamp(std::min(distance + firstWay, corners_.back().distance - distance), 0.01, kCornerMetres);
    const Vec2 behind = pointAt(distance - rounding);
    const Vec2 ahead = pointAt(distance + rounding);
    const Vec2 heading = ahead == behind ? arrived_.heading : (ahead - behind).unit();
    const double fromEnd = std::min(distance, routeLength_ - distance);
    Stride stride{{arrived_.person, isAmongCars_ ? pointAt(distance) : lerp(behind, ahead, 0.5), heading,
                   true, room_ * smoothStep(0, kDoorMetres, fromEnd), arrived_.activity},
                  share};
    if (fromEnd <= kDoorMetres)
        return stride;

    const double turn = cornerAfter(distance - kCornerMetres)->distance - kCornerMetres;
    const double straight = std::max(0.0, std::min(turn, routeLength_ - kDoorMetres) - distance);
    const auto [easing, paceEnds] = share < kEasing       ? std::pair(firstWay, kEasing)
                                    : share < 1 - kEasing ? std::pair(0.0, 1 - kEasing)
                                                          : std::pair(lastWay, 1.0);
    stride.pace = routeLength_ + easing / kEasing;
    stride.until = std::min(paceEnds, share + straight / stride.pace);
    return stride;
}

} // namespace workaday
