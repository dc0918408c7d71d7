// The outside of a tower with floors.
#pragma once

#include "city/city.h"

namespace workaday {

class Mesh;

/// It has a row of windows for each floor, and no setbacks, since its floors are all of one width.
void addTower(Mesh& mesh, const City& city, TowerId tower);

/// A point by the front wall of a place's building: a share of the way from the left as seen from the street,
/// and some metres out.
inline Vec2 onFrontOf(const Place& place, double share, double out) {
    const Vec2 right = -place.facing.turnedRight();
    const Vec2 size = place.grounds.size();
    return place.grounds.centre() + place.facing * (std::abs(size.dot(place.facing)) / 2 + out) +
           right * ((share - 0.5) * std::abs(size.dot(right)));
}

/// 0 in a city without one.
inline double tallestTower(const City& city) {
    double tallest = 0;
    for (const Tower& tower : city.towers)
        tallest = std::max(tallest, city.buildings[tower.building].height);
    return tallest;
}

} // namespace workaday
