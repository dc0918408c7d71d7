#include "city/city.h"

namespace workaday {

std::string City::addressOf(PlaceId place) const {
    return std::to_string(places[place].number) + ' ' + streets[places[place].street].name;
}

std::string City::titleOf(PlaceId place) const {
    return places[place].name.empty() ? addressOf(place) : places[place].name;
}

} // namespace workaday
