#include "city/city.h"

#include "base/phrase.h"

namespace workaday {

std::string City::addressOf(PlaceId id) const {
    const Place& place = places[id];
    const std::string street = std::to_string(place.number) + ' ' + streets[place.street].name;
    if (!place.tower)
        return street;
    std::size_t first = id.index();
    while (first > firstUnitOf(place.tower).index() && places[PlaceId(first - 1)].floor == place.floor)
        --first;
    constexpr std::size_t kLetters = 26;
    const std::size_t rank = id.index() - first;
    return fmt::format("{}, {}{}", street, place.floor,
                       std::string(1 + rank / kLetters, static_cast<char>('A' + rank % kLetters)));
}

std::string City::titleOf(PlaceId id) const {
    const Place& place = places[id];
    if (place.name.empty())
        return addressOf(id);
    return place.tower ? say("{}, floor {}", place.name, place.floor) : place.name;
}

} // namespace workaday
