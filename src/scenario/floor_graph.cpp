#include "scenario/floor_graph.h"

#include <algorithm>

namespace workaday {
namespace {

std::vector<int> wallsOf(const Scenario& scenario, const TowerDesign& design) {
    std::vector<int> walls(static_cast<std::size_t>(design.floors));
    for (const Storeys& storeys : scenario.storeys) {
        const Extent floors = floorsOf(storeys.levels, design);
        if (storeys.tower == design.name && storeys.wall > 0 && storeys.wall < design.tiles &&
            floors.size() > 0)
            std::fill(walls.begin() + floors.first, walls.begin() + floors.end, storeys.wall);
    }
    return walls;
}

} // namespace

bool FloorGraph::Line::stopsAt(int floor) const {
    return std::ranges::binary_search(stops, floor, {}, &Stop::floor);
}

FloorGraph::FloorGraph(const Scenario& scenario, DesignId design)
    : design_(design), walls_(static_cast<std::size_t>(scenario.towers[design].floors)),
      lines_(scenario.connectors.size()), sources_(scenario.connectors.size()) {
    update(scenario);
}

void FloorGraph::update(const Scenario& scenario) {
    const TowerDesign& design = scenario.towers[design_];
    if (design.floors != std::ssize(walls_) || scenario.connectors.size() != lines_.size()) {
        *this = FloorGraph(scenario, design_);
        return;
    }
    for (int floor = 0; const int wall : wallsOf(scenario, design)) {
        if (wall != wallOn(floor))
            setWall(floor, wall);
        ++floor;
    }
    for (const ConnectorId id : lines_.ids())
        if (sources_[id] != scenario.connectors[id])
            setConnector(id, scenario.connectors[id], design);
}

void FloorGraph::setWall(int floor, int tile) {
    walls_[static_cast<std::size_t>(floor)] = tile;
    for (Line& line : lines_)
        for (Stop& stop : std::ranges::equal_range(line.stops, floor, {}, &Stop::floor))
            stop.plate = plateAt(Perch::at(floor, line.tile));
}

void FloorGraph::setConnector(ConnectorId id, const Connector& connector, const TowerDesign& design) {
    sources_[id] = connector;
    Line& line = lines_[id] = {std::min(connector.tile, design.tiles - 1),
                               connector.kind != ConnectorKind::EscalatorDown,
                               connector.kind != ConnectorKind::EscalatorUp,
                               {}};
    if (connector.tower != design.name || !connector.isOpen)
        return;
    const Extent served = floorsOf(connector.levels, design);
    for (int floor = 0; floor < design.floors; ++floor)
        if (served.holds(floor) || (connector.isLift() && floor == connector.lobby))
            line.stops.push_back({floor, plateAt(Perch::at(floor, line.tile))});
}

std::size_t FloorGraph::nodeCount() const {
    return plateLimit() - static_cast<std::size_t>(std::ranges::count(walls_, 0));
}

std::size_t FloorGraph::edgeCount() const {
    std::size_t count = 0;
    for (const Line& line : lines_)
        count += line.stops.empty() ? 0 : line.stops.size() - 1;
    return count;
}

std::optional<Perch> FloorGraph::firstCutOff(Perch entrance, bool isLeaving) const {
    std::vector<bool> isJoined(plateLimit());
    isJoined[plateAt(entrance).index()] = true;
    const auto spread = [&](const Stop& from, const Stop& to) {
        if (!isJoined[from.plate.index()] || isJoined[to.plate.index()])
            return false;
        isJoined[to.plate.index()] = true;
        return true;
    };
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (const auto& [tile, goesUp, goesDown, stops] : lines_) {
            for (std::size_t upper = 1; upper < stops.size(); ++upper) {
                const std::size_t lower = stops.size() - 1 - upper;
                hasGrown |= (isLeaving ? goesDown : goesUp) && spread(stops[upper - 1], stops[upper]);
                hasGrown |= (isLeaving ? goesUp : goesDown) && spread(stops[lower + 1], stops[lower]);
            }
        }
    }
    for (int floor = 0; floor < std::ssize(walls_); ++floor)
        for (const Perch perch : {Perch::at(floor, 0), Perch::at(floor, wallOn(floor))})
            if (!isJoined[plateAt(perch).index()])
                return perch;
    return std::nullopt;
}

} // namespace workaday
