#include "city/atlas.h"

#include "city/levels.h"

namespace workaday {

bool SharedAtlas::operator==(const SharedAtlas& other) const {
    return get() == other.get() || (get() && other.get() && *get() == *other);
}

int Road::levelAt(double along) const {
    return levelAlong(levels, std::max(0.0, along));
}

const Structure* structureOf(const City& city, BuildingId building) {
    if (!city.atlas || building.index() >= city.atlas->structures.size())
        return nullptr;
    const Structure& structure = city.atlas->structures[building];
    return boundsOf(structure.footprint) == city.buildings[building].footprint ? &structure : nullptr;
}

Shape footprintOf(const City& city, BuildingId building) {
    const Structure* structure = structureOf(city, building);
    return structure ? structure->footprint : Shape{polygonOf(city.buildings[building].footprint)};
}

double floorAreaOf(const City& city, PlaceId place) {
    const Place& site = city.places[place];
    if (city.atlas && place.index() < city.atlas->places.size() &&
        (!site.building || structureOf(city, site.building)))
        return city.atlas->places[place].floorArea;
    const double storeys =
        site.building ? std::round(city.buildings[site.building].height / kStoreyHeight) : 1;
    return site.grounds.size().x * site.grounds.size().y * std::max(1.0, storeys);
}

GeoPoint originOf(const City& city, const Scenario& scenario) {
    return city.atlas ? city.atlas->origin : GeoPoint{scenario.anchor.longitude, scenario.anchor.latitude};
}

} // namespace workaday
