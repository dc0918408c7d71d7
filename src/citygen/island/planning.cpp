// Lays an island's roads, and finds and divides the land between them.
#include "base/dice.h"
#include "citygen/island/island.h"
#include "citygen/island/parcels.h"
#include "scenario/floor_plan.h"

#include <deque>

namespace workaday {
namespace {

/// Roads keep to lines about this many tiles apart, so that every lane holds a queue and every lot a house.
constexpr int kTilesPerLine = 3;
/// A larger section is divided, counted in the cells between such lines.
constexpr int kMostCells = 4;
constexpr int kLongestSection = 3;

class Planner {
public:
    Planner(const Scenario& scenario, const IslandWatcher& watcher)
        : scenario_(scenario), watcher_(watcher), dice_(scenario.seed, Purpose("island roads")),
          plan_{kTilesPerChunk * scenario.city.chunks}, cells_((plan_.side - 1) / kTilesPerLine),
          areRoad_(static_cast<std::size_t>(plan_.side) * plan_.side) {}

    IslandPlan plan() && {
        finish(IslandStage::Land);
        growRoads();
        finish(IslandStage::Roads);
        layRingAndBridges();
        finish(IslandStage::RingRoad);
        findSections();
        finish(IslandStage::Sections);
        placeLandmarks();
        finish(IslandStage::Landmarks);
        divideLargeSections();
        finish(IslandStage::Streets);
        parcelOut(plan_, scenario_);
        finish(IslandStage::Buildings);
        return std::move(plan_);
    }

private:
    /// A road that is yet to be laid, from where two lines meet.
    struct Shoot {
        int column;
        int row;
        int eastward;
        int northward;
        double chance;
        int generation;
    };

    void finish(IslandStage stage) const {
        if (watcher_)
            watcher_(stage, plan_);
    }

    int tileOf(int line) const { return line * (plan_.side - 1) / cells_; }
    int lineOf(int tile) const { return (tile * cells_ + plan_.side - 2) / (plan_.side - 1); }
    int cellsAcross(TileArea area) const { return lineOf(area.east + 1) - lineOf(area.west - 1); }
    int cellsUp(TileArea area) const { return lineOf(area.north + 1) - lineOf(area.south - 1); }
    std::vector<bool>::reference isRoad(int column, int row) {
        return areRoad_[static_cast<std::size_t>(row) * plan_.side + column];
    }

    void lay(TileArea tiles, bool isMain) {
        plan_.roads.push_back({tiles, isMain});
        if (plan_.isBridge(plan_.roads.back()))
            return;
        for (int row = tiles.south; row <= tiles.north; ++row)
            for (int column = tiles.west; column <= tiles.east; ++column)
                isRoad(column, row) = true;
    }

    /// The first road crosses the island. One pair of branches is sure, so that every shore has a bridge.
    void growRoads() {
        const auto nearMiddle = [&] { return cells_ / 2 - 1 + static_cast<int>(dice_.below(3)); };
        crossroads_ = {nearMiddle(), nearMiddle()};
        const double chance = scenario_.city.branching;
        std::deque<Shoot> shoots{{0, crossroads_.second, 1, 0, chance, 0},
                                 {crossroads_.first, 0, 0, 1, chance / 2, 0}};
        for (; !shoots.empty(); shoots.pop_front())
            grow(shoots.front(), shoots);
    }

    /// It runs to the shore, or after the first two until it meets a road.
    void grow(Shoot shoot, std::deque<Shoot>& shoots) {
        const int fromColumn = tileOf(shoot.column);
        const int fromRow = tileOf(shoot.row);
        if (isRoad(fromColumn + shoot.eastward, fromRow + shoot.northward))
            return;
        while (true) {
            shoot.column += shoot.eastward;
            shoot.row += shoot.northward;
            if (shoot.column % cells_ == 0 || shoot.row % cells_ == 0 ||
                (shoot.generation > 0 && isRoad(tileOf(shoot.column), tileOf(shoot.row))))
                break;
            for (const int side : {-1, 1})
                if (dice_.chance(shoot.chance))
                    shoots.push_back({shoot.column, shoot.row, side * shoot.northward, side * shoot.eastward,
                                      shoot.chance / 2, shoot.generation + 1});
        }
        const auto [west, east] = std::minmax({fromColumn, tileOf(shoot.column)});
        const auto [south, north] = std::minmax({fromRow, tileOf(shoot.row)});
        lay({west, south, east, north}, shoot.generation <= 1);
    }

    void layRingAndBridges() {
        const int last = plan_.side - 1;
        for (const int edge : {0, last}) {
            lay({0, edge, last, edge}, true);
            lay({edge, 0, edge, last}, true);
        }
        const int column = tileOf(crossroads_.first);
        const int row = tileOf(crossroads_.second);
        for (const int first : {-kBridgeTiles, last}) {
            lay({first, row, first + kBridgeTiles, row}, true);
            lay({column, first, column, first + kBridgeTiles}, true);
        }
    }

    /// Every road ends at another, so the land between them is in rectangles.
    void findSections() {
        for (int row = 1; row < plan_.side; ++row) {
            for (int column = 1; column < plan_.side; ++column) {
                if (isRoad(column, row) || !isRoad(column - 1, row) || !isRoad(column, row - 1))
                    continue;
                TileArea tiles{column, row, column, row};
                while (!isRoad(tiles.east + 1, row))
                    ++tiles.east;
                while (!isRoad(column, tiles.north + 1))
                    ++tiles.north;
                plan_.sections.push_back({tiles});
            }
        }
    }

    /// Lays a street that many cells from the section's west or south side. The section keeps that part.
    void cut(std::size_t section, bool runsNorth, int cells) {
        TileArea kept = plan_.sections[section].tiles;
        TileArea rest = kept;
        if (runsNorth) {
            const int column = tileOf(lineOf(kept.west - 1) + cells);
            lay({column, kept.south - 1, column, kept.north + 1}, false);
            kept.east = column - 1;
            rest.west = column + 1;
        } else {
            const int row = tileOf(lineOf(kept.south - 1) + cells);
            lay({kept.west - 1, row, kept.east + 1, row}, false);
            kept.north = row - 1;
            rest.south = row + 1;
        }
        plan_.sections[section].tiles = kept;
        plan_.sections.push_back({rest});
    }

    void placeLandmarks() {
        for (const PlaceKindId kind : scenario_.placeKinds.ids())
            for (int left = scenario_.placeKinds[kind].landmarks; left > 0; --left)
                placeLandmark({.kind = kind}, 2);
        for (const DesignId design : scenario_.towers.ids())
            for (int left = countBuilt(scenario_, scenario_.towers[design]); left > 0; --left)
                placeLandmark({.tower = design}, 1);
    }

    /// In the south-west corner of the free section that has that corner nearest a spot about the middle.
    void placeLandmark(IslandPlan::Lot lot, int cellsWide) {
        const double reach = 0.2 * plan_.side * kTileMetres;
        const Vec2 wanted{dice_.between(-reach, reach), dice_.between(-reach, reach)};
        const auto best =
            std::ranges::min_element(plan_.sections, {}, [&](const IslandPlan::Section& section) {
                return std::pair(!section.lots.empty(),
                                 (plan_.groundOf(section.tiles).low - wanted).length());
            });
        const auto section = static_cast<std::size_t>(best - plan_.sections.begin());
        if (cellsAcross(plan_.sections[section].tiles) > cellsWide)
            cut(section, true, cellsWide);
        if (cellsUp(plan_.sections[section].tiles) > 1)
            cut(section, false, 1);
        lot.tiles = plan_.sections[section].tiles;
        plan_.sections[section].lots = {lot};
    }

    void divideLargeSections() {
        for (std::size_t section = 0; section < plan_.sections.size();) {
            const int across = cellsAcross(plan_.sections[section].tiles);
            const int up = cellsUp(plan_.sections[section].tiles);
            const int longer = std::max(across, up);
            if (across * up <= kMostCells && longer <= kLongestSection) {
                ++section;
                continue;
            }
            // Near the middle, so that few sections are a single cell.
            const int cells = longer < 5
                                  ? (longer + static_cast<int>(dice_.below(2))) / 2
                                  : 2 + static_cast<int>(dice_.below(static_cast<std::size_t>(longer - 3)));
            cut(section, across >= up, cells);
        }
    }

    const Scenario& scenario_;
    const IslandWatcher& watcher_;
    Dice dice_;
    IslandPlan plan_;
    /// Along a side.
    int cells_;
    std::vector<bool> areRoad_;
    /// The lines on which the first two roads meet.
    std::pair<int, int> crossroads_;
};

} // namespace

IslandPlan planIsland(const Scenario& scenario, const IslandWatcher& watcher) {
    return Planner(scenario, watcher).plan();
}

} // namespace workaday
