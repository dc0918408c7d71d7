#include "citygen/island/parcels.h"

#include "base/dice.h"
#include "citygen/lots.h"

namespace workaday {
namespace {

/// On the shore, a kind's weight by the river counts for this much beside its weight in the zone.
constexpr double kShoreShare = 0.25;
/// Kinds are drawn for plots of about this many tiles a side.
constexpr int kPlotTiles = 2;

class Parceller {
public:
    Parceller(const IslandPlan& plan, const Scenario& scenario) : plan_(plan), scenario_(scenario) {}

    double weightOf(PlaceKindId id, TileArea section) const {
        const PlaceKind& kind = scenario_.placeKinds[id];
        const double remoteness = plan_.remotenessOf(section);
        const bool isOnShore = std::min(section.west, section.south) == 1 ||
                               std::max(section.east, section.north) == plan_.side - 2;
        return (remoteness < scenario_.city.centreReach  ? kind.centre
                : remoteness <= scenario_.city.ringReach ? kind.ring
                                                         : kind.outskirts) +
               (isOnShore ? kShoreShare * kind.riverside : 0);
    }

    /// A kind in the open air takes the whole section. `first` is sure of a lot, if it names a kind.
    void fill(IslandPlan::Section& section, PlaceKindId first) const {
        const TileArea all = section.tiles;
        Dice dice(scenario_.seed, Purpose("parcels"), static_cast<std::uint64_t>(all.west),
                  static_cast<std::uint64_t>(all.south));
        PlaceKindId kind = first ? first : draw(all, true, dice);
        if (kind && !isBuilding(scenario_.placeKinds[kind].form))
            return section.lots.push_back({all, kind});
        const auto endOf = [](int start, int last) {
            return last - start < 2 * kPlotTiles - 1 ? last : start + kPlotTiles - 1;
        };
        for (int south = all.south; south <= all.north; south = endOf(south, all.north) + 1) {
            for (int west = all.west; west <= all.east; west = endOf(west, all.east) + 1) {
                if (kind)
                    fillPlot(section, {west, south, endOf(west, all.east), endOf(south, all.north)}, kind);
                kind = draw(all, false, dice);
            }
        }
    }

private:
    PlaceKindId draw(TileArea section, bool allowsOpenAir, Dice& dice) const {
        const auto weight = [&](PlaceKindId kind) {
            return allowsOpenAir || isBuilding(scenario_.placeKinds[kind].form) ? weightOf(kind, section) : 0;
        };
        double total = 0;
        for (const PlaceKindId kind : scenario_.placeKinds.ids())
            total += weight(kind);
        double left = dice.between(0, total);
        for (const PlaceKindId kind : scenario_.placeKinds.ids()) {
            left -= weight(kind);
            if (left < 0)
                return kind;
        }
        return {};
    }

    /// Only what touches a street is built on.
    void fillPlot(IslandPlan::Section& section, TileArea plot, PlaceKindId kind) const {
        const auto addIfOnStreet = [&, all = section.tiles](TileArea tiles) {
            if (tiles.west == all.west || tiles.south == all.south || tiles.east == all.east ||
                tiles.north == all.north)
                section.lots.push_back({tiles, kind});
        };
        if (const PlaceForm form = scenario_.placeKinds[kind].form;
            form != PlaceForm::House && form != PlaceForm::Shop)
            return addIfOnStreet(plot);
        for (int row = plot.south; row <= plot.north; ++row)
            for (int column = plot.west; column <= plot.east; ++column)
                addIfOnStreet({column, row, column, row});
    }

    const IslandPlan& plan_;
    const Scenario& scenario_;
};

} // namespace

void parcelOut(IslandPlan& plan, const Scenario& scenario) {
    const Parceller parceller(plan, scenario);
    for (const PlaceKindId kind : scenario.placeKinds.ids()) {
        if (!scenario.placeKinds[kind].isZoned())
            continue;
        const auto suitability = [&](const IslandPlan::Section& section) {
            return std::tuple(section.lots.empty(), parceller.weightOf(kind, section.tiles),
                              Dice(scenario.seed, Purpose("first parcels"),
                                   static_cast<std::uint64_t>(section.tiles.west),
                                   static_cast<std::uint64_t>(section.tiles.south))
                                  .bits());
        };
        parceller.fill(*std::ranges::max_element(plan.sections, {}, suitability), kind);
    }
    for (IslandPlan::Section& section : plan.sections)
        if (section.lots.empty())
            parceller.fill(section, {});
}

} // namespace workaday
