#include "citygen/place_names.h"

#include "base/dice.h"

#include <array>

namespace workaday {
namespace {

// Both lists have a prime length, so that any stride visits every word once.
constexpr auto kStreetWords = std::to_array<std::string_view>({
    "Alder", "Ash",      "Aspen",   "Baker",  "Beech",   "Birch",   "Bridge",   "Brook",  "Canal",   "Castle",
    "Cedar", "Chapel",   "Cherry",  "Church", "Clover",  "College", "Cooper",   "Draper", "Elm",     "Fern",
    "Ferry", "Field",    "Forge",   "Garden", "Glover",  "Grove",   "Hawthorn", "Hazel",  "Heather", "Hill",
    "Holly", "Ivy",      "Larch",   "Laurel", "Lime",    "Linden",  "Maple",    "Market", "Mason",   "Meadow",
    "Mill",  "Mulberry", "Myrtle",  "Oak",    "Orchard", "Pine",    "Plum",     "Poplar", "Potter",  "Quarry",
    "Reed",  "Rowan",    "Saddler", "School", "Spring",  "Spruce",  "Station",  "Tanner", "Thorn",   "Union",
    "Vine",  "Walnut",   "Weaver",  "Well",   "Willow",  "Wren",    "Yew",
});
constexpr auto kPlaceWords = std::to_array<std::string_view>({
    "Amber",   "Anchor",  "Apollo",  "Arcade",  "Atlas",   "Aurora",  "Bamboo",  "Beacon",  "Breeze",
    "Cobalt",  "Comet",   "Condor",  "Copper",  "Coral",   "Corner",  "Crane",   "Cosmos",  "Crown",
    "Delta",   "Ember",   "Falcon",  "Flint",   "Ginger",  "Golden",  "Granite", "Harbour", "Heron",
    "Horizon", "Indigo",  "Jade",    "Juniper", "Kestrel", "Lantern", "Lotus",   "Magpie",  "Mango",
    "Mercury", "Morning", "Nutmeg",  "Olive",   "Orion",   "Otter",   "Pearl",   "Pepper",  "Pioneer",
    "Quince",  "Robin",   "Saffron", "Sesame",  "Silver",  "Summit",  "Sunrise", "Swallow", "Thistle",
    "Tulip",   "Vega",    "Velvet",  "Winter",  "Zenith",
});
static_assert(kStreetWords.size() == 67 && kPlaceWords.size() == 59);

std::size_t shuffledIndex(Dice dice, std::size_t index, std::size_t primeCount) {
    const std::size_t first = dice.below(primeCount);
    const std::size_t stride = 1 + dice.below(primeCount - 1);
    return (first + index * stride) % primeCount;
}

} // namespace

std::string streetName(std::int64_t seed, std::size_t index, bool isAvenue) {
    const std::size_t word = shuffledIndex({seed, Purpose("street names")}, index, kStreetWords.size());
    return std::string(kStreetWords[word]) + (isAvenue ? " Avenue" : " Street");
}

std::string islandStreetName(std::int64_t seed, std::size_t index, bool isMain) {
    constexpr std::array kEndings{" Street",  " Lane", " Row",   " Way",   " Walk", " Place",
                                  " Terrace", " Mews", " Close", " Drive", " Rise", " Yard"};
    const std::size_t word = shuffledIndex({seed, Purpose("street names")}, index, kStreetWords.size());
    const std::size_t lap = index / kStreetWords.size();
    constexpr std::array kBeginnings{"", "Upper ", "Lower ", "New ", "Old "};
    return kBeginnings[lap / kEndings.size() % kBeginnings.size()] + std::string(kStreetWords[word]) +
           (isMain && lap == 0 ? " Road" : kEndings[lap % kEndings.size()]);
}

std::string placeName(std::int64_t seed, const PlaceKind& kind, std::size_t index) {
    if (kind.names.empty())
        return {};
    const Dice dice(seed, Purpose("place names"), hashName(kind.name));
    const std::size_t word = shuffledIndex(dice, index, kPlaceWords.size());
    const std::size_t lap = index / kPlaceWords.size();
    const std::size_t ending = Dice(seed, Purpose("place endings"), word).below(kind.names.size()) + lap;
    return std::string(kPlaceWords[word]) + ' ' + kind.names[ending % kind.names.size()];
}

} // namespace workaday
