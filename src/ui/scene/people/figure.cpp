#include "ui/scene/people/figure.h"

#include "base/dice.h"
#include "citygen/fairground.h"
#include "ui/scene/buildings/kind_looks.h"
#include "ui/scene/buildings/tower_mesh.h"
#include "ui/scene/ground/scenery.h"

#include <numbers>

namespace workaday {
namespace {

/// From one stroll to the next.
constexpr Duration kMillingRound = 16 * kSecond;
// In metres, and metres a second.
constexpr double kMillingReach = 1.6;
constexpr double kClearOfCounter = 0.5;
constexpr double kDeepestThrong = 12;
constexpr double kStrollingSpeed = 0.6;

/// Each round they stroll to another spot near one of their own, and then stand and face the place.
Figure milling(PlaceId id, PersonId person, ActivityId activity, const City& city, Time time) {
    const Place& place = city.places[id];
    const Vec2 right = place.facing.turnedRight();
    const Vec2 front =
        place.grounds.centre() + place.facing * (std::abs(place.grounds.size().dot(place.facing)) / 2);
    const double toKerb = (city.walks.nodes[place.door] - front).dot(place.facing) + city.pavementWidth / 2;
    // On a fairground there are no cars to keep clear of, so they spill over half of the midway.
    const double depth = toKerb + (isFairground(city) ? city.streets[place.street].width / 2 + 0.5 : -0.8);
    // Its x runs along the front, and its y out from it.
    const double half = 0.49 * std::abs(place.grounds.size().dot(right));
    const Rect room{{-half, kClearOfCounter}, {half, std::clamp(depth, 1.0, kDeepestThrong)}};
    const Vec2 reach{std::min(kMillingReach, half / 2), std::min(kMillingReach, room.size().y / 4)};

    Dice own(0, Purpose("milling"), person.index(), id.index());
    const Vec2 shares{own.unit(), own.unit()};
    const Vec2 home = Rect{room.low + reach, room.high - reach}.at(shares.x, shares.y);
    const double rounds = countOf(time - Time(), kMillingRound) + own.unit();
    const auto round = static_cast<std::uint64_t>(rounds);
    const auto spotIn = [&, key = own.bits()](std::uint64_t number) {
        const std::uint64_t bits = scatter(key + number);
        const auto share = [](std::uint64_t part) { return static_cast<double>(part & 0xffff) / 0x8000 - 1; };
        return front + right * (home.x + reach.x * share(bits)) +
               place.facing * (home.y + reach.y * share(bits >> 16));
    };
    const Vec2 from = spotIn(round);
    const Vec2 way = spotIn(round + 1) - from;
    const double strolled =
        (rounds - static_cast<double>(round)) * countOf(kMillingRound, kSecond) * kStrollingSpeed;
    const bool isStrolling = strolled * strolled < way.dot(way);
    const Vec2 heading = (isStrolling ? way : way * 0.15 - place.facing).unit();
    return {.person = person,
            .position = from + (isStrolling ? heading * strolled : way),
            .heading = heading,
            .room = 0.45,
            .activity = activity,
            .millsAt = id,
            .isStrolling = isStrolling};
}

/// Along the walk that begins at the door, since a footprint's bounds say nothing of where its walls are.
Figure byMappedDoor(const Place& place, PersonId person, ActivityId activity, const City& city, Dice& dice) {
    constexpr double kLongestRow = 9;
    const Edge& edge = city.walks.edges[place.doorEdge];
    const Vec2 walk = city.walks.nodes[edge.b] - city.walks.nodes[edge.a];
    const double row = edge.kind == EdgeKind::Pavement ? std::clamp(walk.length(), 2.0, kLongestRow) : 0.6;
    const Vec2 along = walk.unit() * dice.between(0.3, row);
    const Vec2 aside = walk.unit().turnedRight() * dice.between(-0.75, 0.75);
    const Vec2 heading = (place.facing + place.facing.turnedRight() * dice.between(-1.2, 1.2)).unit();
    return {person, city.walks.nodes[place.door] + along + aside, heading, false, 0.3, activity};
}

} // namespace

bool isMilledAt(const Place& place, const City& city) {
    return place.building && place.isInUse() && isAttraction(city.buildings[place.building].form);
}

Figure standingAt(PlaceId id, PersonId person, ActivityId activity, const City& city, Time time) {
    const Place& place = city.places[id];
    if (isMilledAt(place, city))
        return milling(id, person, activity, city, time);
    if (place.tower)
        return {person, onFrontOf(place, 0.5, 0.5), -place.facing, false, 0, activity};
    Dice dice(0, Purpose("standing"), person.index(), id.index());
    if (!place.building) {
        const double angle = dice.between(0, 2 * std::numbers::pi);
        const Vec2 outward{std::cos(angle), std::sin(angle)};
        // On a map the grounds are a square within a round clearing.
        const Vec2 reach =
            place.grounds.size() *
            (city.atlas ? 0.65 * std::sqrt(dice.unit()) : dice.between(kVisitorRing.from, kVisitorRing.to));
        const Vec2 offset{outward.x * reach.x, outward.y * reach.y};
        return {person, place.grounds.centre() + offset, -outward, false, 1, activity};
    }
    if (city.atlas)
        return byMappedDoor(place, person, activity, city, dice);
    // On the inner half of the pavement, so that walkers can pass.
    const Vec2 along = place.facing.turnedRight();
    const double offset = dice.between(-0.42, 0.42) * std::abs(place.grounds.size().dot(along));
    const double inward = dice.between(0.45, 1) * city.pavementWidth / 2;
    const Vec2 heading = (place.facing + along * dice.between(-1.2, 1.2)).unit();
    return {person,  city.walks.nodes[place.door] + along * offset - place.facing * inward,
            heading, false,
            0.45,    activity};
}

} // namespace workaday
