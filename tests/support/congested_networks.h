// Seeded grids of two-way streets with more trips than they carry freely.
#pragma once

#include "base/dice.h"
#include "traffic/flow/link_network.h"

namespace workaday {

struct GridRecipe {
    /// It has 4 × side × (side − 1) links.
    std::size_t side = 6;
    std::size_t origins = 1;
    /// From each origin.
    std::size_t destinations = 1;
    /// Trips are scaled so that, if each went straight along the grid, links would have this share of their
    /// capacity on average.
    double load = 1;
    std::int64_t seed = 1;
};

struct CongestedGrid {
    LinkNetwork network;
    std::vector<Demand> demand;
};

inline CongestedGrid congestedGrid(const GridRecipe& recipe) {
    Dice dice(recipe.seed, Purpose("congested grid"));
    const std::size_t side = recipe.side;
    const std::size_t nodes = side * side;
    CongestedGrid grid{.network = {.nodeCount = nodes}};
    double capacity = 0;
    const auto join = [&](std::size_t a, std::size_t b) {
        for (const LinkNetwork::Ends ends : {LinkNetwork::Ends{a, b}, {b, a}}) {
            grid.network.ends.push_back(ends);
            grid.network.links.push_back(
                {.freeTime = dice.between(1, 5), .capacity = dice.between(400, 2000)});
            capacity += grid.network.links.back().capacity;
        }
    };
    for (std::size_t node = 0; node < nodes; ++node) {
        if (node % side + 1 < side)
            join(node, node + 1);
        if (node + side < nodes)
            join(node, node + side);
    }

    const auto apart = [](std::size_t a, std::size_t b) { return a > b ? a - b : b - a; };
    double linksCrossed = 0;
    for (std::size_t index = 0; index < recipe.origins; ++index) {
        const std::size_t origin = index * nodes / recipe.origins;
        for (std::size_t count = 0; count < recipe.destinations; ++count) {
            // The first is across the grid, so that a single pair has many routes.
            const std::size_t destination = count == 0 ? nodes - 1 - origin : dice.below(nodes);
            grid.demand.push_back({origin, destination, dice.between(0.1, 1)});
            const std::size_t steps =
                apart(origin % side, destination % side) + apart(origin / side, destination / side);
            linksCrossed += grid.demand.back().trips * static_cast<double>(steps);
        }
    }
    for (Demand& pair : grid.demand)
        pair.trips *= recipe.load * capacity / linksCrossed;
    return grid;
}

} // namespace workaday
