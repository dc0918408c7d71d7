#include "record/road_details.h"

namespace workaday {
namespace {

constexpr std::uint64_t kLowHalf = 0xffff'ffff;
constexpr std::uint64_t kWithPerson = std::uint64_t{1} << 63;

/// One more than its index, so that none is 0.
std::uint64_t halfOf(PlaceId place) {
    return (place.index() + 1) & kLowHalf;
}

PlaceId placeIn(std::uint64_t half) {
    return PlaceId((half - 1) & kLowHalf);
}

} // namespace

std::uint64_t detailOf(Setout setout) {
    return halfOf(setout.car) << 32 | static_cast<std::uint64_t>(setout.mode);
}

Setout setoutIn(const Event& event) {
    return {static_cast<Mode>(event.detail & 0xff), placeIn(event.detail >> 32)};
}

std::uint64_t detailOf(Drive drive) {
    return halfOf(drive.from) << 32 | halfOf(drive.to);
}

Drive driveIn(const Event& event) {
    return {placeIn(event.detail >> 32), placeIn(event.detail)};
}

std::uint64_t detailOf(Passer passer) {
    return passer.vehicle.index() << 32 | passer.from.index() << 16 | passer.to.index();
}

Passer passerIn(const Event& event) {
    return {VehicleId(event.detail >> 32), LaneId(event.detail >> 16 & 0xffff),
            LaneId(event.detail & 0xffff)};
}

/// A vehicle's number is below 2³¹.
std::uint64_t detailOf(Collision collision) {
    return (collision.isWithPerson ? kWithPerson : 0) | std::uint64_t{collision.vehicle} << 32 |
           collision.other;
}

Collision collisionIn(const Event& event) {
    return {static_cast<std::uint32_t>((event.detail & ~kWithPerson) >> 32),
            static_cast<std::uint32_t>(event.detail), (event.detail & kWithPerson) != 0};
}

} // namespace workaday
