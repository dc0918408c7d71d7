// Where the small textures that colour buildings keep each building, and each floor of a tower.
#pragma once

#include "city/city.h"

#include <QSize>

namespace workaday {

/// Buildings come first, in their order. Then each tower has a row, with a texel for each floor.
/// In the map of lit windows, the last of that row holds the number of floors.
class BuildingTexels {
public:
    /// As building.vert reads it.
    static constexpr std::size_t kWidth = 256;
    static_assert(kTopFloor < kWidth - 1);

    explicit BuildingTexels(const City& city)
        : city_(city), firstTowerRow_(city.buildings.size() / kWidth + 1) {}

    std::size_t count() const { return (firstTowerRow_ + city_.towers.size()) * kWidth; }
    QSize size() const { return {kWidth, static_cast<int>(count() / kWidth)}; }
    std::size_t ofFloor(TowerId tower, int floor) const {
        return (firstTowerRow_ + tower.index()) * kWidth + static_cast<std::size_t>(floor);
    }
    /// The place must be in a building.
    std::size_t of(const Place& place) const {
        return place.tower ? ofFloor(place.tower, place.floor) : place.building.index();
    }

private:
    const City& city_;
    std::size_t firstTowerRow_;
};

} // namespace workaday
