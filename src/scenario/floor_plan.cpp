#include "scenario/floor_plan.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

int nearestWhole(double number) {
    return static_cast<int>(std::lround(number));
}

bool hasUnitsIn(const Storeys& storeys, const TowerDesign& design) {
    return storeys.tower == design.name && !storeys.holds.empty() && storeys.units > 0 &&
           floorsOf(storeys.levels, design).size() > 0 && tilesOf(storeys, design).size() > 0;
}

} // namespace

Extent floorsOf(Span levels, const TowerDesign& design) {
    return {nearestWhole(levels.from), std::min(design.floors, nearestWhole(levels.to) + 1)};
}

Extent tilesOf(const Storeys& storeys, const TowerDesign& design) {
    return {nearestWhole(storeys.tiles.from), std::min(design.tiles, nearestWhole(storeys.tiles.to))};
}

std::vector<Unit> unitsOf(const Scenario& scenario, const TowerDesign& design) {
    std::vector<Unit> units;
    for (const Storeys& storeys : scenario.storeys) {
        if (!hasUnitsIn(storeys, design))
            continue;
        const Extent floors = floorsOf(storeys.levels, design);
        const Extent tiles = tilesOf(storeys, design);
        const int count = std::min(storeys.units, tiles.size());
        const auto edge = [&](int unit) { return tiles.first + tiles.size() * unit / count; };
        for (int floor = floors.first; floor < floors.end; ++floor)
            for (int unit = 0; unit < count; ++unit)
                units.push_back(
                    {findNamed(scenario.placeKinds, storeys.holds), floor, {edge(unit), edge(unit + 1)}});
    }
    std::ranges::sort(units, {}, [](const Unit& unit) { return std::pair(unit.floor, unit.tiles.first); });
    return units;
}

int countBuilt(const Scenario& scenario, const TowerDesign& design) {
    const auto fillsIt = [&](const Storeys& storeys) { return hasUnitsIn(storeys, design); };
    return std::ranges::any_of(scenario.storeys, fillsIt) ? design.count : 0;
}

bool isBuilt(const Scenario& scenario, const PlaceKind& kind) {
    for (const TowerDesign& design : scenario.towers)
        for (const Storeys& storeys : scenario.storeys)
            if (storeys.holds == kind.name && design.count > 0 && hasUnitsIn(storeys, design))
                return true;
    const auto raisesIt = [&](const CityEdit& edit) {
        return (edit.action <= CityEdit::Action::Zone ? edit.kind : edit.into) == kind.name;
    };
    const bool isFound =
        scenario.city.kind == CityKind::Map ? !kind.tags.empty() || kind.leastOnMap > 0 : kind.isZoned();
    return isFound || std::ranges::any_of(scenario.cityEdits, raisesIt) ||
           (scenario.city.kind == CityKind::Island &&
            (kind.landmarks > 0 || &kind == gateOfBridges(scenario)));
}

const PlaceKind* gateOfBridges(const Scenario& scenario) {
    const auto gate = std::ranges::find(scenario.placeKinds, PlaceRole::Gate, &PlaceKind::role);
    return gate == scenario.placeKinds.end() ? nullptr : &*gate;
}

} // namespace workaday
