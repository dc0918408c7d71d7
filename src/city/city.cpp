#include "city/city.h"

#include "city/atlas.h"

#include <fmt/core.h>

namespace workaday {

std::string City::addressOf(PlaceId place) const {
    if (atlas && place.index() < atlas->places.size())
        return atlas->places[place].address;
    const Place& site = places[place];
    const std::string street = std::to_string(site.number) + ' ' + streets[site.street].name;
    if (!site.tower)
        return street;
    const std::vector<PlaceId>& units = towers[site.tower].units;
    const auto rank = static_cast<std::size_t>(
        std::count_if(units.begin(), std::ranges::find(units, place), [&](PlaceId unit) {
            return places[unit].floor == site.floor && !places[unit].isGone();
        }));
    constexpr std::size_t kLetters = 26;
    return fmt::format("{}, {}{}", street, site.floor,
                       std::string(1 + rank / kLetters, static_cast<char>('A' + rank % kLetters)));
}

std::string City::titleOf(PlaceId place) const {
    const Place& site = places[place];
    if (site.name.empty())
        return addressOf(place);
    return site.tower ? fmt::format("{}, floor {}", site.name, site.floor) : site.name;
}

std::size_t City::bytes() const {
    return blocks.size() * sizeof(Block) + buildings.size() * sizeof(Building) +
           places.size() * sizeof(Place) + walks.nodes.size() * sizeof(Vec2) +
           walks.edges.size() * sizeof(Edge) + roads.lanes.size() * sizeof(Lane);
}

std::size_t City::standingBuildings() const {
    return static_cast<std::size_t>(std::ranges::count(buildings, false, &Building::isGone));
}

} // namespace workaday
