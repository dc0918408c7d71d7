#include "citygen/rides.h"

#include "base/dice.h"

#include <array>

namespace workaday {
namespace {

constexpr auto kWords = std::to_array<std::pair<std::string_view, RideSort>>({
    {"Wheel", RideSort::Wheel},
    {"Carousel", RideSort::Carousel},
    {"Merry", RideSort::Carousel},
    {"Twister", RideSort::Slide},
    {"Slide", RideSort::Slide},
    {"Helter", RideSort::Slide},
    {"Swing", RideSort::Swings},
    {"Drop", RideSort::Drop},
    {"Dodgem", RideSort::Dodgems},
    {"Bumper", RideSort::Dodgems},
});

} // namespace

RideSort rideSortOf(const Place& ride) {
    for (const auto& [word, sort] : kWords)
        if (ride.name.find(word) != std::string::npos)
            return sort;
    return Dice(std::llround(ride.grounds.low.x), Purpose("ride sorts"),
                static_cast<std::uint64_t>(std::llround(ride.grounds.low.y)))
        .oneOf(kWords)
        .second;
}

Span heightSharesOf(RideSort sort) {
    switch (sort) {
    case RideSort::Carousel:
    case RideSort::Dodgems: return {0, 0.05};
    case RideSort::Swings: return {0.25, 0.4};
    case RideSort::Slide: return {0.35, 0.5};
    case RideSort::Wheel: return {0.55, 0.65};
    case RideSort::Drop: break;
    }
    return {0.8, 1};
}

} // namespace workaday
