#include "ui/scene/crowd.h"

#include "base/dice.h"
#include "ui/scene/scenery.h"
#include "ui/scene/space.h"

#include <numbers>

namespace workaday {
namespace {

/// The part of a walk, at each end, over which the drawn walker makes up the way to and from a standing spot.
constexpr double kEasing = 0.2;
/// Corners are rounded over this distance.
constexpr double kCornerMetres = 0.7;
constexpr double kBodyRadius = 0.35;

Figure standingAt(PlaceId id, PersonId person, const City& city) {
    const Place& place = city.places[id];
    Dice dice(0, Purpose("standing"), person.index(), id.index());
    if (!place.building) {
        const double angle = dice.between(0, 2 * std::numbers::pi);
        const Vec2 outward{std::cos(angle), std::sin(angle)};
        const double reach = dice.between(kVisitorRing.from, kVisitorRing.to) * place.grounds.size().x;
        return {person, place.grounds.centre() + outward * reach, -outward, false, 1};
    }
    // On the inner half of the pavement, so that walkers can pass.
    const Vec2 along = place.facing.turnedRight();
    const double offset = dice.between(-0.42, 0.42) * std::abs(place.grounds.size().dot(along));
    const double inward = dice.between(0.45, 1) * city.pavementWidth / 2;
    const Vec2 heading = (place.facing + along * dice.between(-1.2, 1.2)).unit();
    return {person, city.walks.nodes[place.door] + along * offset - place.facing * inward, heading, false,
            0.45};
}

/// From the place's door to where the person stands, without the door itself.
std::vector<Vec2> wayIn(PlaceId id, PersonId person, const City& city) {
    const Place& place = city.places[id];
    const Vec2 spot = standingAt(id, person, city).position;
    if (place.building)
        return {spot};
    return {lerp(city.walks.nodes[place.door], place.grounds.centre(), 0.5), spot};
}

} // namespace

Crowd::Crowd(const World& world)
    : tracks_(world.population().size()), placeAtStartOf_(world.city().walks.edges.size()) {
    for (const PlaceId place : world.city().places.ids())
        placeAtStartOf_[world.city().places[place].doorEdge] = place;
}

std::vector<Figure> Crowd::arrange(const Moment& moment) {
    const double room = moment.world().city().pavementWidth / 2 - kBodyRadius;
    std::vector<Figure> figures;
    figures.reserve(tracks_.size());
    for (const PersonId person : moment.everyone()) {
        const Situation& situation = moment.situationOf(person);
        Track& track = tracks_[person];
        if (track.leg != situation)
            track = trackOf(moment.person(person));
        figures.push_back(situation.isWalking()
                              ? walkerOn(track, situation.shareWalkedAt(moment.time()), room)
                              : track.standing);
    }
    return figures;
}

Crowd::Track Crowd::trackOf(const Person& person) const {
    const City& city = person.world().city();
    const Situation& situation = person.situation();
    Track track{.leg = situation, .standing = standingAt(situation.place, person.id(), city)};
    if (!situation.isWalking())
        return track;

    if (const PlaceId origin = placeAtStartOf_[situation.walk.from.edge];
        origin && situation.walk.from.along == 0)
        std::ranges::reverse_copy(wayIn(origin, person.id(), city), std::back_inserter(track.points));
    const std::size_t routeStart = track.points.size();
    track.points.push_back(city.walks.pointOf(situation.walk.from));
    for (const Route::Stretch& stretch : person.route().stretches)
        if (stretch.to != stretch.from)
            track.points.push_back(city.walks.pointOf({stretch.edge, stretch.to}));
    const std::size_t routeEnd = track.points.size() - 1;
    std::ranges::copy(wayIn(situation.place, person.id(), city), std::back_inserter(track.points));

    track.distances = {0};
    for (std::size_t point = 1; point < track.points.size(); ++point)
        track.distances.push_back(track.distances.back() +
                                  (track.points[point] - track.points[point - 1]).length());
    const double lead = track.distances[routeStart];
    for (double& distance : track.distances)
        distance -= lead;
    track.routeLength = track.distances[routeEnd];
    return track;
}

Vec2 Crowd::Track::pointAt(double distance) const {
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(distances, distance) - distances.begin());
    if (next == 0 || next == points.size())
        return next == 0 ? points.front() : points.back();
    return lerp(points[next - 1], points[next],
                (distance - distances[next - 1]) / (distances[next] - distances[next - 1]));
}

Figure Crowd::walkerOn(const Track& track, double share, double room) {
    const double distance =
        share * track.routeLength + std::max(0.0, 1 - share / kEasing) * track.distances.front() +
        std::max(0.0, 1 - (1 - share) / kEasing) * (track.distances.back() - track.routeLength);
    const Vec2 behind = track.pointAt(distance - kCornerMetres);
    const Vec2 ahead = track.pointAt(distance + kCornerMetres);
    const Vec2 heading = ahead == behind ? track.standing.heading : (ahead - behind).unit();
    const double fromEnd = std::min(distance, track.routeLength - distance);
    return {track.standing.person, lerp(behind, ahead, 0.5), heading, true, room * smoothStep(0, 3, fromEnd)};
}

} // namespace workaday
