#include "citygen/grid.h"

#include "citygen/lanes.h"
#include "citygen/lots.h"
#include "citygen/place_names.h"
#include "citygen/site_works.h"
#include "citygen/zoning.h"

#include <algorithm>

namespace workaday {
namespace {

constexpr double kEmbankmentWidth = 5;
constexpr double kRiverWidth = 48;

/// The nodes at which a block's sides begin: south-west, south-east, north-east, north-west.
using Corners = std::array<NodeId, 4>;

class GridBuilder {
public:
    explicit GridBuilder(const Scenario& scenario)
        : scenario_(scenario), settings_(scenario.city), plots_(zoneGrid(scenario)),
          leastRemoteness_(scenario.placeKinds.size(), 1.0), works_(scenario, city_) {
        for (const ZonedPlot& plot : plots_)
            if (plot.kind)
                leastRemoteness_[plot.kind] = std::min(leastRemoteness_[plot.kind], plot.remoteness);
    }

    City build() && {
        layStreets();
        std::vector<Corners> corners;
        for (const ZonedPlot& plot : plots_)
            corners.push_back(buildBlock(plot));
        layCrossings(corners);
        if (hasRoads(scenario_)) {
            city_.roads = layLanes(city_, scenario_.traffic);
            layDriveways(city_);
        }
        return std::move(city_);
    }

private:
    bool isAvenue(int road) const { return road % settings_.avenueEvery == 0; }
    double widthOf(int road) const { return isAvenue(road) ? settings_.avenueWidth : settings_.roadWidth; }

    /// Streets that run north come first, from the west; then those that run east, from the south.
    void layStreets() {
        double across = settings_.blocks * settings_.blockSize;
        for (int road = 0; road <= settings_.blocks; ++road)
            across += widthOf(road);
        const double half = across / 2;
        city_.bounds = Rect::around({}, {across, across});
        city_.river = {{half + kEmbankmentWidth, -half}, {half + kEmbankmentWidth + kRiverWidth, half}};
        city_.pavementWidth = settings_.pavementWidth;

        for (const bool runsNorth : {true, false}) {
            double edge = -half;
            for (int road = 0; road <= settings_.blocks; ++road) {
                const double middle = edge + widthOf(road) / 2;
                city_.streets.add({streetName(scenario_.seed, city_.streets.size(), isAvenue(road)),
                                   runsNorth ? Vec2{middle, -half} : Vec2{-half, middle},
                                   runsNorth ? Vec2{middle, half} : Vec2{half, middle}, widthOf(road),
                                   isAvenue(road)});
                edge += widthOf(road) + settings_.blockSize;
            }
        }
    }

    StreetId streetBeside(const ZonedPlot& plot, std::size_t side) const {
        const int firstEastward = settings_.blocks + 1;
        const std::array streets{firstEastward + plot.row, plot.column + 1, firstEastward + plot.row + 1,
                                 plot.column};
        return StreetId(static_cast<std::size_t>(streets[side]));
    }

    Rect kerbOf(const ZonedPlot& plot) const {
        const Street& south = city_.streets[streetBeside(plot, 0)];
        const Street& west = city_.streets[streetBeside(plot, 3)];
        const Vec2 low{west.from.x + west.width / 2, south.from.y + south.width / 2};
        return {low, low + Vec2{settings_.blockSize, settings_.blockSize}};
    }

    /// Rings the block with pavement, through the door of each of its places.
    Corners buildBlock(const ZonedPlot& plot) {
        const Rect kerb = kerbOf(plot);
        Dice dice(scenario_.seed, Purpose("lots"), static_cast<std::uint64_t>(plot.column),
                  static_cast<std::uint64_t>(plot.row));
        std::vector<Lot> lots;
        city_.blocks.push_back({kerb, Cover::Meadow});
        if (plot.kind) {
            const PlaceForm form = scenario_.placeKinds[plot.kind].form;
            city_.blocks.back().cover = coverOf(form);
            lots = divideBlock(kerb.shrunk(settings_.pavementWidth), form, settings_.splitTowers, dice);
        } else if (plot.tower) {
            city_.blocks.back().cover = coverOf(PlaceForm::Tower);
            lots = divideBlock(kerb.shrunk(settings_.pavementWidth), PlaceForm::Tower, 0, dice);
        }

        const double reach = (settings_.blockSize - settings_.pavementWidth) / 2;
        const auto addNode = [&](std::size_t side, double offset) {
            return city_.walks.nodes.add(kerb.centre() + kSides[side] * reach + alongSide(side) * offset);
        };
        const Corners corners{addNode(0, -reach), addNode(1, -reach), addNode(2, -reach), addNode(3, -reach)};
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            NodeId last = corners[side];
            for (const Lot& lot : lots) {
                if (lot.side != side)
                    continue;
                const NodeId door = addNode(side, lot.doorOffset);
                works_.join(last, door, EdgeKind::Pavement);
                const Place site = works_.siteOf(lot.grounds, kSides[side], streetBeside(plot, side), door);
                if (plot.tower)
                    works_.addTower(plot.tower, site);
                else
                    works_.addPlace(plot.kind, site,
                                    isBuilding(scenario_.placeKinds[plot.kind].form) ? heightOn(plot, dice)
                                                                                     : 0);
                last = door;
            }
            works_.join(last, corners[(side + 1) % kSides.size()], EdgeKind::Pavement);
        }
        return corners;
    }

    /// Closeness is measured from the most central block of the kind, so that its whole range is used.
    double heightOn(const ZonedPlot& plot, Dice& dice) const {
        const Span range = scenario_.placeKinds[plot.kind].height;
        const double closeness = 1 - (plot.remoteness - leastRemoteness_[plot.kind]);
        const double factor = dice.between(0.15, 1);
        return range.from + (range.to - range.from) * factor * closeness * closeness;
    }

    void layCrossings(const std::vector<Corners>& corners) {
        const auto blocks = static_cast<std::size_t>(settings_.blocks);
        for (std::size_t block = 0; block < corners.size(); ++block) {
            if (block % blocks + 1 < blocks) {
                works_.join(corners[block][1], corners[block + 1][0], EdgeKind::Crossing);
                works_.join(corners[block][2], corners[block + 1][3], EdgeKind::Crossing);
            }
            if (block + blocks < corners.size()) {
                works_.join(corners[block][3], corners[block + blocks][0], EdgeKind::Crossing);
                works_.join(corners[block][2], corners[block + blocks][1], EdgeKind::Crossing);
            }
        }
    }

    const Scenario& scenario_;
    const CitySettings& settings_;
    const std::vector<ZonedPlot> plots_;
    IdVector<PlaceKindId, double> leastRemoteness_;

    City city_;
    SiteWorks works_;
};

} // namespace

City generateGrid(const Scenario& scenario) {
    return GridBuilder(scenario).build();
}

} // namespace workaday
