#include "citygen/lots.h"

namespace workaday {
namespace {

constexpr std::size_t kWestSide = 3;

/// How much of its square a building leaves free, in metres.
struct Margins {
    Span front;
    Span sides;
};
constexpr Margins kHouseMargins{{0.9, 1.6}, {0.7, 1.5}};
constexpr Margins kShopMargins{{0.7, 0.9}, {0.35, 0.7}};
constexpr Margins kTowerMargins{{1.0, 1.6}, {1.0, 2.0}};
constexpr Margins kLoneTowerMargins{{2.0, 3.5}, {2.5, 5.0}};

/// A building on the square of the given size that touches the side at the given offset.
Lot buildingLot(const Rect& land, std::size_t side, double offset, double size, Margins margins, Dice& dice) {
    const double front = land.size().x / 2 - dice.between(margins.front.from, margins.front.to);
    const double back = land.size().x / 2 - size + dice.between(margins.sides.from, margins.sides.to);
    const double halfWidth = size / 2 - dice.between(margins.sides.from, margins.sides.to);
    const auto point = [&](double out, double along) {
        return land.centre() + kSides[side] * out + alongSide(side) * (offset + along);
    };
    return {Rect::spanning(point(front, -halfWidth), point(back, halfWidth)), side, offset};
}

/// A pinwheel: each side has the building on its first corner and the one in its middle.
std::vector<Lot> roundCourtyard(const Rect& land, Margins margins, Dice& dice) {
    const double size = land.size().x / 3;
    std::vector<Lot> lots;
    for (std::size_t side = 0; side < kSides.size(); ++side)
        for (const double offset : {-size, 0.0})
            lots.push_back(buildingLot(land, side, offset, size, margins, dice));
    return lots;
}

std::vector<Lot> towers(const Rect& land, double splitTowers, Dice& dice) {
    const double size = land.size().x;
    if (!dice.chance(splitTowers)) {
        const std::size_t side = dice.below(kSides.size());
        return {buildingLot(land, side, 0, size, kLoneTowerMargins, dice)};
    }
    std::vector<Lot> lots;
    for (std::size_t side = 0; side < kSides.size(); ++side)
        lots.push_back(buildingLot(land, side, -size / 4, size / 2, kTowerMargins, dice));
    return lots;
}

} // namespace

std::vector<Lot> divideBlock(const Rect& land, PlaceForm form, double splitTowers, Dice& dice) {
    switch (form) {
    case PlaceForm::House: return roundCourtyard(land, kHouseMargins, dice);
    case PlaceForm::Shop:
    case PlaceForm::Stall:
    case PlaceForm::Toilets: return roundCourtyard(land, kShopMargins, dice);
    case PlaceForm::Tower: return towers(land, splitTowers, dice);
    case PlaceForm::CarPark:
    case PlaceForm::Hall:
    case PlaceForm::Ride:
    case PlaceForm::Stage: return towers(land, 0, dice);
    case PlaceForm::Park:
    case PlaceForm::Entrance: return {{land, dice.below(kSides.size()), 0}};
    case PlaceForm::Waterfront: return {{land, kWestSide, 0}};
    }
    return {};
}

Cover coverOf(PlaceForm form) {
    switch (form) {
    case PlaceForm::House: return Cover::Gardens;
    case PlaceForm::Shop:
    case PlaceForm::CarPark:
    case PlaceForm::Hall:
    case PlaceForm::Tower:
    case PlaceForm::Stall:
    case PlaceForm::Ride:
    case PlaceForm::Stage:
    case PlaceForm::Toilets:
    case PlaceForm::Entrance: return Cover::Paving;
    case PlaceForm::Park: return Cover::Park;
    case PlaceForm::Waterfront: return Cover::Promenade;
    }
    return Cover::Meadow;
}

bool isBuilding(PlaceForm form) {
    return form != PlaceForm::Park && form != PlaceForm::Waterfront && form != PlaceForm::Entrance;
}

} // namespace workaday
