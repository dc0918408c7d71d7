#include "ui/scene/figure.h"

#include "base/dice.h"
#include "ui/scene/scenery.h"
#include "ui/scene/tower_mesh.h"

#include <numbers>

namespace workaday {

Figure standingAt(PlaceId id, PersonId person, ActivityId activity, const City& city) {
    const Place& place = city.places[id];
    if (place.tower)
        return {person, onFrontOf(place, 0.5, 0.5), -place.facing, false, 0, activity};
    Dice dice(0, Purpose("standing"), person.index(), id.index());
    if (!place.building) {
        const double angle = dice.between(0, 2 * std::numbers::pi);
        const Vec2 outward{std::cos(angle), std::sin(angle)};
        const Vec2 reach = place.grounds.size() * dice.between(kVisitorRing.from, kVisitorRing.to);
        const Vec2 offset{outward.x * reach.x, outward.y * reach.y};
        return {person, place.grounds.centre() + offset, -outward, false, 1, activity};
    }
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
