#include "ui/scene/ground/island_scenery.h"

#include "citygen/island/island_plan.h"
#include "citygen/lots.h"
#include "ui/scene/ground/shore_mesh.h"
#include "ui/scene/vehicles/bays.h"

namespace workaday {
namespace {

// In metres.
constexpr double kDriveWidth = 5;
constexpr double kForecourtWidth = 2;
constexpr double kIslandKerbInset = 0.35;
/// From a tile's edge, where people cross.
constexpr double kLampAside = 1.6;
constexpr double kStreetTreeAside = -3;
constexpr double kTreeSpacing = 9;

/// From the back of a place's grounds to the pavement, between two distances to the right of its middle.
Rect stripOf(const Place& place, const City& city, double from, double to, double back) {
    const Vec2 middle = place.grounds.centre();
    const Vec2 right = place.facing.turnedRight();
    const double front = (city.walks.nodes[place.door] - middle).dot(place.facing) - city.pavementWidth / 2;
    return Rect::spanning(middle + right * from - place.facing * back,
                          middle + right * to + place.facing * front);
}

double halfWidthOf(const Place& place) {
    return std::abs(place.grounds.size().dot(place.facing.turnedRight())) / 2;
}

double halfDepthOf(const Place& place) {
    return std::abs(place.grounds.size().dot(place.facing)) / 2;
}

class Gardener {
public:
    Gardener(const City& city, std::size_t index, Scenery& scenery)
        : block_(city.blocks[index]), land_(block_.kerb.shrunk(city.pavementWidth)), scenery_(scenery),
          dice_(static_cast<std::int64_t>(city.buildings.size()), Purpose("scenery"), index) {
        for (const Building& building : city.buildings) {
            if (!block_.kerb.contains(building.footprint.centre()))
                continue;
            const Place& place = city.places[building.place];
            taken_.push_back(building.footprint);
            const bool isHouse = building.form == PlaceForm::House;
            const Vec2 door = city.walks.nodes[place.door] + place.facing * (city.pavementWidth / 2);
            taken_.push_back(isHouse ? pathOf(place, city)
                                     : Rect::spanning(door, place.grounds.centre()).grown(2.5));
            for (const Bay& bay : baysOf(building.place, city))
                taken_.push_back(Rect::around(bay.centre, {3, 3}));
            if (!isHouse) {
                taken_.push_back(
                    stripOf(place, city, -halfWidthOf(place), halfWidthOf(place), 0).shrunk(0.5));
            } else {
                const Rect drive = driveOf(place, city);
                const Vec2 toKerb = place.facing * city.pavementWidth;
                taken_.insert(taken_.end(), {drive, {drive.low + toKerb, drive.high + toKerb}});
            }
        }
    }

    void work() {
        if (block_.cover == Cover::Park || block_.cover == Cover::Promenade)
            furnishOpenAir();
        lineKerb();
        switch (block_.cover) {
        case Cover::Paving: return scatterTrees(0.3, {1.6, 2.2}, 0);
        case Cover::Gardens: return scatterTrees(0.42, {2, 3.8}, 0.2);
        case Cover::Promenade: return scatterTrees(0.7, {1.8, 2.6}, 0);
        case Cover::Meadow:
        case Cover::Park: return scatterTrees(0.85, {2.4, 4.2}, 0.25);
        }
    }

private:
    bool isFree(Vec2 point, double radius) const {
        return std::ranges::none_of(taken_,
                                    [&](const Rect& area) { return area.grown(radius).contains(point); });
    }

    void plant(const Tree& tree) {
        if (isFree(tree.position, tree.radius))
            scenery_.trees.push_back(tree);
    }

    void lineKerb() {
        const Rect kerb = block_.kerb.shrunk(kIslandKerbInset);
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const double length = std::abs(kerb.size().dot(alongSide(side)));
            const Vec2 middle = kerb.centre() + kSides[side] * (std::abs(kerb.size().dot(kSides[side])) / 2);
            const auto tiles = static_cast<int>(length / kTileMetres);
            for (int tile = 0; tile <= tiles; ++tile) {
                const Vec2 edge = middle + alongSide(side) * ((tile - tiles / 2.0) * kTileMetres);
                if (const Vec2 lamp = edge + alongSide(side) * kLampAside; tile < tiles && isFree(lamp, 0.2))
                    scenery_.lamps.push_back(lamp);
                if (tile > 0 && dice_.chance(0.4))
                    plant(treeAt(edge + alongSide(side) * kStreetTreeAside, {1.2, 1.6}, 0, dice_));
            }
        }
    }

    void furnishOpenAir() {
        const Rect open = visitorsPartOf(land_);
        const Vec2 middle = land_.centre();
        taken_ = {open.shrunk(1.5), Rect::around(middle, {land_.size().x, 2.4}),
                  Rect::around(middle, {2.4, land_.size().y})};
        scenery_.fountains.push_back(middle);
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const double out = std::abs(open.size().dot(kSides[side])) / 2;
            const Vec2 edge = middle + kSides[side] * out;
            for (const double along : {-8.0, -4.0, 4.0, 8.0})
                scenery_.benches.push_back({edge + alongSide(side) * along, -kSides[side]});
            for (const double share : {0.4, 0.95})
                scenery_.lamps.push_back(lerp(middle, edge, share) + alongSide(side) * 1.7);
        }
    }

    /// One in each cell of a loose grid, by that chance.
    void scatterTrees(double chance, Span radius, double coniferChance) {
        const Rect area = land_.shrunk(1);
        const auto columns = static_cast<int>(area.size().x / kTreeSpacing);
        const auto rows = static_cast<int>(area.size().y / kTreeSpacing);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec2 spot = area.at((column + dice_.between(0.2, 0.8)) / columns,
                                          (row + dice_.between(0.2, 0.8)) / rows);
                if (dice_.chance(chance))
                    plant(treeAt(spot, radius, coniferChance, dice_));
            }
        }
    }

    const Block& block_;
    Rect land_;
    Scenery& scenery_;
    Dice dice_;
    std::vector<Rect> taken_;
};

void furnishShore(const City& city, Scenery& scenery) {
    const std::vector<Bridge> bridges = bridgesOf(city);
    const double half = city.bounds.size().x / 2;
    Dice dice(0, Purpose("quay"));
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        for (int tile = 1; tile * kTileMetres < 2 * half; ++tile) {
            const Vec2 spot = kSides[side] * (half - 1.8) + alongSide(side) * (tile * kTileMetres - half);
            if (std::ranges::any_of(bridges, [&](const Bridge& bridge) {
                    return (bridge.shore - spot).length() < kTileMetres;
                }))
                continue;
            if (tile % 2 == 0) {
                scenery.trees.push_back(treeAt(spot, {1.7, 2.1}, 0, dice));
            } else {
                scenery.lamps.push_back(spot);
                scenery.benches.push_back({spot + alongSide(side) * 2, kSides[side]});
            }
        }
    }
    for (const Bridge& bridge : bridges)
        for (int tile = 0; tile < kBridgeTiles; ++tile)
            for (const double side : {-1.0, 1.0})
                scenery.lamps.push_back(bridge.at(tile * kTileMetres + 1,
                                                  side * (bridge.roadWidth / 2 + city.pavementWidth - 0.2)));
}

} // namespace

Rect pathOf(const Place& house, const City& city) {
    return stripOf(house, city, -0.9, 0.9, 0);
}

Rect driveOf(const Place& house, const City& city) {
    return stripOf(house, city, halfWidthOf(house), halfWidthOf(house) + kDriveWidth, halfDepthOf(house));
}

Rect forecourtOf(const Place& place, const City& city) {
    const double half = halfWidthOf(place) + kForecourtWidth;
    return stripOf(place, city, -half, half, halfDepthOf(place) + kForecourtWidth);
}

Rect visitorsPartOf(const Rect& land) {
    return Rect::around(land.centre(), land.size() * (2 * kVisitorRing.to) + Vec2{2, 2});
}

Scenery arrangeIsland(const City& city) {
    Scenery scenery;
    for (std::size_t block = 0; block < city.blocks.size(); ++block)
        Gardener(city, block, scenery).work();
    furnishShore(city, scenery);
    return scenery;
}

} // namespace workaday
