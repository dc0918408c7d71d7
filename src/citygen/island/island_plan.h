// An island on squared paper: which tiles are road, and what stands on the rest.
#pragma once

#include "base/geometry.h"
#include "scenario/scenario.h"

namespace workaday {

inline constexpr double kTileMetres = 20;
inline constexpr int kTilesPerChunk = 16;
inline constexpr int kBridgeTiles = 5;

/// The tiles from the first column and row to the last, counted from the south-west.
struct TileArea {
    int west = 0;
    int south = 0;
    int east = 0;
    int north = 0;

    bool operator==(const TileArea&) const = default;
    int width() const { return east - west + 1; }
    int depth() const { return north - south + 1; }
};

struct IslandPlan {
    /// One tile wide, from the middle of a junction to the middle of another. A bridge ends off the island.
    struct Road {
        TileArea tiles;
        bool isMain = false;
    };
    /// It has a kind or a tower.
    struct Lot {
        TileArea tiles;
        PlaceKindId kind;
        DesignId tower;
    };
    /// Land with roads all round it.
    struct Section {
        TileArea tiles;
        std::vector<Lot> lots;
    };

    /// In tiles.
    int side = 0;
    std::vector<Road> roads;
    std::vector<Section> sections;

    /// The island is centred on the origin.
    Vec2 middleOf(int column, int row) const {
        return Vec2{column - (side - 1) / 2.0, row - (side - 1) / 2.0} * kTileMetres;
    }
    Rect groundOf(TileArea area) const {
        return Rect{middleOf(area.west, area.south), middleOf(area.east, area.north)}.grown(kTileMetres / 2);
    }
    /// From 0 in the middle to 1 in a corner.
    double remotenessOf(TileArea area) const {
        return groundOf(area).centre().length() / middleOf(0, 0).length();
    }
    bool isBridge(const Road& road) const {
        return std::min(road.tiles.west, road.tiles.south) < 0 ||
               std::max(road.tiles.east, road.tiles.north) >= side;
    }
};

} // namespace workaday
