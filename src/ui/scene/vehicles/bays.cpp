#include "ui/scene/vehicles/bays.h"

#include "ui/scene/space.h"

namespace workaday {
namespace {

// In metres.
constexpr double kBayWidth = 2.5;
constexpr double kBayLength = 5.5;
constexpr double kAisle = 5;
constexpr double kParapet = 1;
/// The way to a door is left clear by this much on each side.
constexpr double kDoorway = 1.5;

/// A place's grounds, as seen from its street.
struct Frontage {
    explicit Frontage(const Place& place)
        : facing(place.facing), along(place.facing.turnedRight()),
          width(std::abs(place.grounds.size().dot(along))), depth(std::abs(place.grounds.size().dot(facing))),
          middle(place.grounds.centre() + facing * (depth / 2)) {}

    /// From the middle of the front wall.
    Vec2 at(double aside, double outward) const { return middle + along * aside + facing * outward; }

    Vec2 facing;
    Vec2 along;
    double width;
    double depth;
    Vec2 middle;
};

/// Evenly about 0, as many as fit.
std::vector<double> spread(double room, double spacing) {
    const auto count = static_cast<int>(room / spacing);
    std::vector<double> offsets;
    offsets.reserve(static_cast<std::size_t>(std::max(count, 0)));
    for (int index = 0; index < count; ++index)
        offsets.push_back((index - (count - 1) / 2.0) * spacing);
    return offsets;
}

std::vector<Bay> onRoof(const Frontage& front, double height) {
    std::vector<Bay> bays;
    for (const double row : spread(front.depth - 2 * kParapet + kAisle, kBayLength + kAisle))
        for (const double aside : spread(front.width - 2 * kParapet, kBayWidth))
            bays.push_back(
                {front.at(aside, row - front.depth / 2), row > 0 ? front.facing : -front.facing, height});
    return bays;
}

std::vector<Bay> besideHouse(const Frontage& front) {
    std::vector<Bay> bays;
    for (const double row : {0.15, 1.15})
        for (const double column : {0.55, 1.5})
            bays.push_back({front.at(front.width / 2 + column * kBayWidth, -row * kBayLength), -front.facing,
                            kKerbHeight});
    return bays;
}

/// Nose to the wall if there is room, or else along it.
std::vector<Bay> inForecourt(const Frontage& front, Vec2 door, double pavementWidth) {
    const double room = (door - front.middle).dot(front.facing) - pavementWidth / 2;
    if (room < kBayWidth)
        return {};
    const bool isNoseIn = room >= kBayLength - 0.1;
    const double spacing = isNoseIn ? kBayWidth : kBayLength;
    const double outward = room - (isNoseIn ? kBayLength : kBayWidth) / 2;
    std::vector<Bay> bays;
    for (const double aside : spread(front.width, spacing))
        if (std::abs(aside - (door - front.middle).dot(front.along)) >= kDoorway + spacing / 2)
            bays.push_back({front.at(aside, outward), isNoseIn ? -front.facing : front.along, kKerbHeight});
    return bays;
}

} // namespace

std::vector<Bay> baysOf(PlaceId id, const City& city) {
    const Place& place = city.places[id];
    if (!place.building || !place.isInUse() || city.buildings[place.building].place != id)
        return {};
    const Building& building = city.buildings[place.building];
    const Frontage front(place);
    if (building.form == PlaceForm::CarPark)
        return onRoof(front, building.height);
    if (building.form == PlaceForm::House && hasDrive(place, city))
        return besideHouse(front);
    return inForecourt(front, city.walks.nodes[place.door], city.pavementWidth);
}

} // namespace workaday
