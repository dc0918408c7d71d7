// Divides one block into the lots that places stand on.
#pragma once

#include "base/dice.h"
#include "city/city.h"

#include <array>

namespace workaday {

/// The outward directions of a block's sides, anticlockwise from the south.
inline constexpr std::array<Vec2, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// The anticlockwise direction along a side.
constexpr Vec2 alongSide(std::size_t side) {
    return -kSides[side].turnedRight();
}

struct Lot {
    Rect grounds;
    /// The side that its door is on, and the door's offset from the middle of that side.
    std::size_t side = 0;
    double doorOffset = 0;
};

/// The lots of a block whose land inside the pavement is `land`, in anticlockwise order of their doors.
std::vector<Lot> divideBlock(const Rect& land, PlaceForm form, double splitTowers, Dice& dice);

Cover coverOf(PlaceForm form);
bool isBuilding(PlaceForm form);

} // namespace workaday
