#include "citygen/zoning.h"

#include "base/dice.h"
#include "base/geometry.h"
#include "scenario/floor_plan.h"

#include <algorithm>
#include <tuple>

namespace workaday {
namespace {

/// A zone is the weight that each kind of place has in it.
using Zone = double PlaceKind::*;

Zone zoneOf(const ZonedPlot& plot, const CitySettings& city) {
    if (plot.column == city.blocks - 1)
        return &PlaceKind::riverside;
    if (plot.remoteness < city.centreReach)
        return &PlaceKind::centre;
    return plot.remoteness <= city.ringReach ? &PlaceKind::ring : &PlaceKind::outskirts;
}

Dice diceFor(const Scenario& scenario, Purpose purpose, const ZonedPlot& plot) {
    return {scenario.seed, purpose, static_cast<std::uint64_t>(plot.column),
            static_cast<std::uint64_t>(plot.row)};
}

PlaceKindId drawKind(const Scenario& scenario, const ZonedPlot& plot) {
    const Zone zone = zoneOf(plot, scenario.city);
    double total = 0;
    for (const PlaceKind& kind : scenario.placeKinds)
        total += kind.*zone;
    const double drawn = diceFor(scenario, Purpose("zoning"), plot).between(0, total);
    double reached = 0;
    for (const PlaceKindId kind : scenario.placeKinds.ids()) {
        reached += scenario.placeKinds[kind].*zone;
        if (drawn < reached)
            return kind;
    }
    return {};
}

/// Gives a kind that the draw left out the block that suits it best, never the last block of another kind.
void makeRoomFor(PlaceKindId missing, const Scenario& scenario, std::vector<ZonedPlot>& plots) {
    IdVector<PlaceKindId, int> blocksOf(scenario.placeKinds.size());
    for (const ZonedPlot& plot : plots)
        if (plot.kind)
            ++blocksOf[plot.kind];

    const PlaceKind& kind = scenario.placeKinds[missing];
    const auto suitability = [&](const ZonedPlot& plot) {
        const Zone zone = zoneOf(plot, scenario.city);
        const bool isSpare = plot.kind ? blocksOf[plot.kind] > 1 : !plot.tower;
        const double centrality = kind.centre + kind.ring > kind.outskirts ? -plot.remoteness : 0;
        return std::tuple(isSpare, kind.*zone, zone != &PlaceKind::riverside, centrality,
                          diceFor(scenario, Purpose("rezoning"), plot).bits());
    };
    std::ranges::max_element(plots, {}, suitability)->kind = missing;
}

void placeTowers(const Scenario& scenario, std::vector<ZonedPlot>& plots) {
    const auto rank = [](const ZonedPlot& plot) {
        return std::pair(static_cast<bool>(plot.tower), plot.remoteness);
    };
    for (const DesignId design : scenario.towers.ids()) {
        for (int left = countBuilt(scenario, scenario.towers[design]); left > 0; --left) {
            ZonedPlot& plot = *std::ranges::min_element(plots, {}, rank);
            plot.kind = {};
            plot.tower = design;
        }
    }
}

} // namespace

std::vector<ZonedPlot> zoneGrid(const Scenario& scenario) {
    const int blocks = scenario.city.blocks;
    const Vec2 middle{(blocks - 2) / 2.0, (blocks - 1) / 2.0};
    std::vector<ZonedPlot> plots;
    for (int row = 0; row < blocks; ++row) {
        for (int column = 0; column < blocks; ++column) {
            const Vec2 offset = Vec2{static_cast<double>(column), static_cast<double>(row)} - middle;
            ZonedPlot plot{column, row, column == blocks - 1 ? 1 : offset.length() / middle.length(), {}};
            plot.kind = drawKind(scenario, plot);
            plots.push_back(plot);
        }
    }
    placeTowers(scenario, plots);
    for (const PlaceKindId kind : scenario.placeKinds.ids())
        if (scenario.placeKinds[kind].isZoned() && std::ranges::count(plots, kind, &ZonedPlot::kind) == 0)
            makeRoomFor(kind, scenario, plots);
    return plots;
}

} // namespace workaday
