// What is drawn round the city's own data: trees, lamps, benches and the land beyond. It changes no outcome.
#pragma once

#include "base/dice.h"
#include "city/city.h"

#include <functional>

namespace workaday {

/// In a park or on a promenade, visitors keep between these shares of its side from its middle.
inline constexpr Span kVisitorRing{0.12, 0.32};

/// In metres.
inline constexpr double kBetweenLamps = 24;

struct Tree {
    Vec2 position;
    double radius = 0;
    double height = 0;
    bool isConifer = false;
    /// Picks its shade and its turn.
    std::uint64_t variety = 0;
};

Tree treeAt(Vec2 position, Span radius, double coniferChance, Dice& dice);

struct Bench {
    Vec2 position;
    Vec2 facing;
};

struct Scenery {
    /// A panel of a fence, or a string of flags between two poles.
    struct Run {
        Vec2 from;
        Vec2 to;
        bool isFence = false;

        Vec2 middle() const { return lerp(from, to, 0.5); }
    };

    std::vector<Tree> trees;
    std::vector<Vec2> lamps;
    std::vector<Bench> benches;
    std::vector<Vec2> fountains;
    std::vector<Run> runs;

    /// The part that stands on the points that pass.
    Scenery where(const std::function<bool(Vec2)>& passes) const;
};

void plantPark(const Rect& land, Scenery& scenery, Dice& dice);

/// For a city as it was generated.
Scenery arrangeScenery(const City& city);

/// How far from the centre the land has faded into the sky.
double horizonRadius(const City& city);

} // namespace workaday
