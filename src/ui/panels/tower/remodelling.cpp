#include "ui/panels/tower/remodelling.h"

#include "scenario/structure.h"

namespace workaday {
namespace {

Span levelsOf(Extent floors) {
    return {static_cast<double>(floors.first), floors.end - 1.0};
}

Span spanOf(Extent tiles) {
    return {static_cast<double>(tiles.first), static_cast<double>(tiles.end)};
}

/// "stairs 2"
template <typename List>
std::string freeName(const std::string& stem, const List& entries) {
    std::string name = stem;
    for (int number = 2; findNamed(entries, name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

/// The tiles of the units that a set has on each of its floors.
std::vector<Extent> unitsOn(const Storeys& storeys, const TowerDesign& design) {
    Scenario alone;
    alone.storeys.add(storeys);
    alone.storeys.begin()->levels = {};
    std::vector<Extent> tiles;
    for (const Unit& unit : unitsOf(alone, design))
        tiles.push_back(unit.tiles);
    return tiles;
}

/// As few sets as will have just those units, which are neighbours. Rounding can call for more than one.
void appendSetsOf(std::span<const Extent> units, Storeys like, const TowerDesign& design,
                  std::vector<Storeys>& sets) {
    for (std::size_t count = units.size(); !units.empty();) {
        like.tiles = spanOf({units.front().first, units[count - 1].end});
        like.units = static_cast<int>(count);
        if (!std::ranges::equal(unitsOn(like, design), units.first(count))) {
            --count;
            continue;
        }
        sets.push_back(like);
        units = units.subspan(count);
        count = units.size();
    }
}

std::string stemOf(ConnectorKind kind) {
    switch (kind) {
    case ConnectorKind::EscalatorUp: return "up escalator";
    case ConnectorKind::EscalatorDown: return "down escalator";
    case ConnectorKind::Lift: return "lift";
    case ConnectorKind::Stairs: break;
    }
    return "stairs";
}

} // namespace

Remodelling::Remodelling(Scenario& scenario, const std::string& design)
    : scenario_(scenario), design_(scenario.towers[DesignId(entryOf(scenario, {"towers", design}))]) {}

void Remodelling::setFloors(int count) {
    std::vector<Span*> spans;
    for (Storeys& storeys : scenario_.storeys)
        if (storeys.tower == design_.name)
            spans.push_back(&storeys.levels);
    // What was stated for floors that have been taken off comes back first.
    double top = design_.floors - 1;
    for (const Span* levels : spans)
        if (levels->from >= design_.floors)
            top = std::max(top, levels->to);
    for (Connector& connector : scenario_.connectors)
        if (connector.tower == design_.name)
            spans.push_back(&connector.levels);
    for (Span* levels : spans)
        if (levels->from <= top && levels->to >= top)
            levels->to = std::max(levels->to, count - 1.0);
    design_.floors = count;
}

void Remodelling::addUnits(FloorArea area, const std::string& kind) {
    removeUnits(area);
    add({.tower = design_.name,
         .levels = levelsOf(area.floors),
         .tiles = spanOf(area.tiles),
         .holds = kind,
         .units = 1},
        kind);
}

void Remodelling::removeUnits(FloorArea area) {
    for (const Storeys& storeys : std::vector(scenario_.storeys.begin(), scenario_.storeys.end())) {
        if (storeys.tower != design_.name || storeys.holds.empty() ||
            !floorsOf(storeys.levels, design_).overlaps(area.floors) ||
            !tilesOf(storeys, design_).overlaps(area.tiles))
            continue;
        const std::vector<Storeys> remains = remainsOf(storeys, area);
        if (remains.empty()) {
            removeEntry(scenario_, {"floors", storeys.name});
            continue;
        }
        scenario_.storeys[findNamed(scenario_.storeys, storeys.name)] = remains.front();
        for (const Storeys& rest : std::span(remains).subspan(1))
            add(rest, storeys.holds);
    }
}

/// The floors below the area, those above it, and on its own floors what is to its left and right.
std::vector<Storeys> Remodelling::remainsOf(const Storeys& storeys, FloorArea area) const {
    const auto within = [&](double lowest, double highest) {
        Storeys part = storeys;
        part.levels = {std::max(std::round(storeys.levels.from), lowest),
                       std::min(std::round(storeys.levels.to), highest)};
        return part;
    };
    std::vector<Storeys> remains;
    for (const Storeys& part : {within(0, area.floors.first - 1), within(area.floors.end, kTopFloor)})
        if (part.levels.from <= part.levels.to)
            remains.push_back(part);

    Storeys beside = within(area.floors.first, area.floors.end - 1);
    const std::vector<Extent> units = unitsOn(storeys, design_);
    const auto isHit = [&](Extent unit) { return unit.overlaps(area.tiles); };
    const auto firstHit = std::ranges::find_if(units, isHit);
    const std::size_t count = remains.size();
    appendSetsOf({units.begin(), firstHit}, beside, design_, remains);
    appendSetsOf({std::find_if_not(firstHit, units.end(), isHit), units.end()}, beside, design_, remains);
    if (remains.size() == count && storeys.wall > 0) {
        beside.holds.clear();
        remains.push_back(beside);
    }
    return remains;
}

void Remodelling::add(Storeys storeys, const std::string& stem) {
    storeys.name = freeName(stem, scenario_.storeys);
    addBlankEntry(scenario_, {"floors", storeys.name});
    scenario_.storeys[findNamed(scenario_.storeys, storeys.name)] = storeys;
}

void Remodelling::addConnector(Connector connector) {
    connector.tower = design_.name;
    connector.name = freeName(stemOf(connector.kind), scenario_.connectors);
    addBlankEntry(scenario_, {"connectors", connector.name});
    scenario_.connectors[findNamed(scenario_.connectors, connector.name)] = connector;
}

void Remodelling::removeConnector(const std::string& name) {
    removeEntry(scenario_, {"connectors", name});
}

} // namespace workaday
