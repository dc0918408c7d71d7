#include "city/city.h"

#include "base/phrase.h"

namespace workaday {

std::string City::addressOf(PlaceId place) const {
    const Place& site = places[place];
    const std::string street = std::to_string(site.number) + ' ' + streets[site.street].name;
    if (!site.tower)
        return street;
    std::size_t first = place.index();
    while (first > firstUnitOf(site.tower).index() && places[PlaceId(first - 1)].floor == site.floor)
        --first;
    constexpr std::size_t kLetters = 26;
    const std::size_t rank = place.index() - first;
    return fmt::format("{}, {}{}", street, site.floor,
                       std::string(1 + rank / kLetters, static_cast<char>('A' + rank % kLetters)));
}

std::string City::titleOf(PlaceId place) const {
    const Place& site = places[place];
    if (site.name.empty())
        return addressOf(place);
    return site.tower ? say("{}, floor {}", site.name, site.floor) : site.name;
}

} // namespace workaday
