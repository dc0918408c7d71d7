#include "ui/scene/ground/scenery.h"

#include "citygen/fairground.h"
#include "citygen/lots.h"
#include "ui/scene/buildings/tower_mesh.h"
#include "ui/scene/fair/fair_scenery.h"
#include "ui/scene/ground/island_scenery.h"

namespace workaday {
namespace {

constexpr double kKerbInset = 0.3;
constexpr int kCopses = 70;
/// In square metres.
constexpr double kLandForCopse = 2200;

/// A point of an area, as shares of its size outward toward one side and along it.
Vec2 pointIn(const Rect& area, std::size_t side, double out, double along) {
    const Vec2 shares = kSides[side] * out + alongSide(side) * along;
    return area.at(0.5 + shares.x, 0.5 + shares.y);
}

void lineKerb(const Block& block, Scenery& scenery, Dice& dice) {
    const Rect kerb = block.kerb.shrunk(kKerbInset);
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        scenery.lamps.push_back(pointIn(kerb, side, 0.5, -0.38));
        scenery.lamps.push_back(pointIn(kerb, side, 0.5, 0.14));
        for (const double along : {-0.14, 0.33})
            if (block.cover == Cover::Gardens && dice.chance(0.45))
                scenery.trees.push_back(treeAt(pointIn(kerb, side, 0.5, along), {1.1, 1.5}, 0, dice));
    }
}

void plantPromenade(const Rect& land, Scenery& scenery, Dice& dice) {
    for (const double north : {0.07, 0.93})
        for (const double east : {0.1, 0.3, 0.5, 0.7, 0.9})
            scenery.trees.push_back(treeAt(land.at(east, north), {1.6, 2.3}, 0, dice));
    for (const double north : {0.27, 0.42, 0.58, 0.73})
        scenery.benches.push_back({land.at(0.92, north), {1, 0}});
    scenery.lamps.push_back(land.centre());
}

/// Copses and lone trees, with lamps along the road round it.
void plantEmptyLand(const Block& block, const Rect& land, Scenery& scenery, Dice& dice) {
    const auto copses = static_cast<int>(std::min(2000.0, land.size().x * land.size().y / kLandForCopse));
    for (int copse = 0; copse < copses; ++copse) {
        const Vec2 middle = land.at(dice.between(0, 1), dice.between(0, 1));
        for (std::size_t count = dice.chance(0.6) ? 1 : 3 + dice.below(6); count > 0; --count)
            if (const Vec2 position = middle + Vec2{dice.between(-11, 11), dice.between(-11, 11)};
                land.shrunk(4).contains(position))
                scenery.trees.push_back(treeAt(position, {2, 3.8}, 0.25, dice));
    }
    const int lamps = std::max(2, static_cast<int>(land.size().x / kBetweenLamps));
    for (std::size_t side = 0; side < kSides.size(); ++side)
        for (int lamp = 0; lamp < lamps; ++lamp)
            scenery.lamps.push_back(
                pointIn(block.kerb.shrunk(kKerbInset), side, 0.5, (lamp + 0.5) / lamps - 0.5));
}

void plantCountryside(const City& city, Scenery& scenery) {
    Dice dice(static_cast<std::int64_t>(city.buildings.size()), Purpose("copses"));
    const double reach = 0.8 * horizonRadius(city);
    for (int copse = 0; copse < kCopses; ++copse) {
        const Vec2 middle{dice.between(-reach, reach), dice.between(-reach, reach)};
        for (std::size_t count = 3 + dice.below(9); count > 0; --count) {
            const Vec2 position = middle + Vec2{dice.between(-18, 18), dice.between(-18, 18)};
            const bool isInRiver = position.x > city.bounds.high.x - 4 && position.x < city.river.high.x + 9;
            if (!isInRiver && !city.bounds.grown(9).contains(position) && position.length() < reach)
                scenery.trees.push_back(treeAt(position, {2.6, 4.6}, 0.35, dice));
        }
    }
}

} // namespace

Tree treeAt(Vec2 position, Span radius, double coniferChance, Dice& dice) {
    const double size = dice.between(radius.from, radius.to);
    const bool isConifer = dice.chance(coniferChance);
    return {position, size, 2.2 + size * (isConifer ? 3.0 : dice.between(1.8, 2.3)), isConifer, dice.bits()};
}

void plantPark(const Rect& land, Scenery& scenery, Dice& dice) {
    scenery.fountains.push_back(land.centre());
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        for (const double along : {-0.41, -0.28, -0.15, 0.15, 0.28})
            if (dice.chance(0.9))
                scenery.trees.push_back(
                    treeAt(pointIn(land, side, dice.between(0.38, 0.44), along + dice.between(-0.02, 0.02)),
                           {1.7, 2.7}, 0.25, dice));
        scenery.benches.push_back({pointIn(land, side, 0.34, 0.07), -alongSide(side)});
        scenery.lamps.push_back(pointIn(land, side, 0.2, -0.06));
    }
}

Scenery Scenery::where(const std::function<bool(Vec2)>& passes) const {
    Scenery part;
    std::ranges::copy_if(trees, std::back_inserter(part.trees), passes, &Tree::position);
    std::ranges::copy_if(lamps, std::back_inserter(part.lamps), passes);
    std::ranges::copy_if(benches, std::back_inserter(part.benches), passes, &Bench::position);
    std::ranges::copy_if(fountains, std::back_inserter(part.fountains), passes);
    std::ranges::copy_if(runs, std::back_inserter(part.runs), passes, &Run::middle);
    return part;
}

Scenery arrangeScenery(const City& city) {
    if (city.isIsland)
        return arrangeIsland(city);
    if (isFairground(city)) {
        Scenery fair = arrangeFair(city);
        plantCountryside(city, fair);
        const Rect approach = approachOf(city);
        std::erase_if(fair.trees, [&](const Tree& tree) {
            return tree.position.y < approach.high.y && std::abs(tree.position.x - approach.centre().x) < 9;
        });
        return fair;
    }
    Scenery scenery;
    for (std::size_t index = 0; index < city.blocks.size(); ++index) {
        const Block& block = city.blocks[index];
        const Rect land = block.kerb.shrunk(city.pavementWidth);
        Dice dice(static_cast<std::int64_t>(city.buildings.size()), Purpose("scenery"), index);
        if (city.river == Rect()) {
            plantEmptyLand(block, land, scenery, dice);
            continue;
        }
        lineKerb(block, scenery, dice);
        if (block.cover == Cover::Park)
            plantPark(land, scenery, dice);
        else if (block.cover == Cover::Promenade)
            plantPromenade(land, scenery, dice);
        else if (block.cover == Cover::Gardens || block.cover == Cover::Meadow)
            scenery.trees.push_back(treeAt(land.centre(), {2.2, 3.4}, 0.2, dice));
    }
    for (double y = city.river.low.y + 8; y < city.river.high.y; y += 22)
        scenery.lamps.push_back({city.river.low.x - 1.2, y});
    plantCountryside(city, scenery);
    return scenery;
}

double horizonRadius(const City& city) {
    return std::max(city.bounds.size().x, city.atlas ? city.bounds.size().y : 0) + 190 +
           1.5 * tallestTower(city);
}

} // namespace workaday
