#include "citygen/works/on_map/places.h"

#include "base/shaping.h"
#include "city/atlas.h"
#include "city/lookup.h"
#include "citygen/lots.h"

namespace workaday::on_map {

void convertInStructure(Draft& draft, PlaceId id, PlaceKindId kind) {
    City& city = draft.city;
    Place& place = city.places[id];
    Building& building = city.buildings[place.building];
    place.kind = kind;
    const auto formOf = [&](PlaceId one) { return draft.scenario.placeKinds[city.places[one].kind].form; };
    const std::vector<PlaceId> tenants = placesWith(city, id);
    if (const auto indoor = std::ranges::find_if(tenants, isBuilding, formOf); indoor != tenants.end()) {
        building.form = formOf(*indoor);
        return;
    }
    // One open place is left, within the walls that there were.
    const Circle room = circleWithin(std::ranges::max(footprintOf(city, place.building), {}, &Polygon::area));
    for (const PlaceId tenant : tenants)
        if (tenant != id)
            city.places[tenant].use = PlaceUse::Gone;
    place.grounds = Rect{room.centre, room.centre}.grown(std::max(1.0, room.radius / std::sqrt(2.0)));
    place.building = {};
    building.isGone = true;
}

Rect lotBeside(const City& city, const StreetCourse& course, double along, double side, Vec2 size) {
    constexpr double kFrontGarden = 1;
    const Vec2 aside = course.line.directionAt(along).turnedRight() * side;
    if (std::abs(aside.x) > std::abs(aside.y))
        std::swap(size.x, size.y);
    const double depth = (size.x * std::abs(aside.x) + size.y * std::abs(aside.y)) / 2;
    const Vec2 centre =
        course.line.pointAt(along) + aside * (course.width / 2 + city.pavementWidth + kFrontGarden + depth);
    const Vec2 low{std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2)};
    return {low, low + size};
}

} // namespace workaday::on_map
