// Turns an island's plan into a city: streets, pavements, crossings, places and lanes.
#include "citygen/island/island.h"
#include "citygen/lanes.h"
#include "citygen/lots.h"
#include "citygen/place_names.h"
#include "citygen/site_works.h"

#include <map>
#include <set>

namespace workaday {
namespace {

// In metres.
constexpr double kRoadWidth = 7;
constexpr double kPavementWidth = 3;
/// From the middle of a road to the middle of its pavement.
constexpr double kWalkLine = (kRoadWidth + kPavementWidth) / 2;
/// The part of a road's tile that belongs to the block beside it.
constexpr double kVerge = (kTileMetres - kRoadWidth) / 2;
/// A door stands aside from the middle of its lot, where people may be crossing.
constexpr double kDoorAside = 2;
/// Nobody crosses nearer than this to a junction, other than at it.
constexpr double kClearOfJunction = 1.5 * kTileMetres;

using GridPoint = std::pair<long, long>;

GridPoint gridPointOf(Vec2 point) {
    return {std::lround(10 * point.x), std::lround(10 * point.y)};
}

class IslandBuilder {
public:
    IslandBuilder(const IslandPlan& plan, const Scenario& scenario)
        : plan_(plan), scenario_(scenario), works_(scenario, city_) {}

    City build() && {
        city_.isIsland = true;
        city_.bounds = plan_.groundOf({0, 0, plan_.side - 1, plan_.side - 1});
        city_.pavementWidth = kPavementWidth;
        for (const IslandPlan::Road& road : plan_.roads) {
            city_.streets.add({islandStreetName(scenario_.seed, city_.streets.size(), road.isMain),
                               plan_.middleOf(road.tiles.west, road.tiles.south),
                               plan_.middleOf(road.tiles.east, road.tiles.north), kRoadWidth, road.isMain});
        }
        planCrossings(layLanes(city_, scenario_.traffic));
        for (const IslandPlan::Section& section : plan_.sections)
            buildBlock(section);
        for (const StreetId street : city_.streets.ids())
            if (plan_.isBridge(plan_.roads[street.index()]))
                buildFootway(street);
        for (const auto& [from, to, kind] : crossings_)
            works_.join(nodes_.at(gridPointOf(from)), nodes_.at(gridPointOf(to)), kind);
        city_.roads = layLanes(city_, scenario_.traffic);
        layDriveways(city_);
        return std::move(city_);
    }

private:
    struct Crossing {
        Vec2 from;
        Vec2 to;
        EdgeKind kind;
    };
    /// A point of a block's pavement.
    struct Halt {
        Vec2 point;
        const IslandPlan::Lot* lot = nullptr;
    };

    /// At each mouth of a junction, a zebra where a main road meets it; and between, at each tile's edge.
    void planCrossings(const Roads& roads) {
        IdVector<RoadJunctionId, char> hasMainRoad(roads.junctions.size());
        for (const Lane& lane : roads.lanes)
            hasMainRoad[lane.to] = hasMainRoad[lane.to] || city_.streets[lane.street].isMain ? 1 : 0;
        const Rect inland = city_.bounds.shrunk(kTileMetres / 2);
        for (const Lane& lane : roads.lanes) {
            const Vec2 start = roads.junctions[lane.from].centre;
            const double length = (roads.junctions[lane.to].centre - start).length();
            const auto cross = [&](double along, EdgeKind kind) {
                const Vec2 middle = start + lane.direction() * along;
                const Vec2 aside = lane.direction().turnedRight() * kWalkLine;
                if (inland.contains(middle - aside) && inland.contains(middle + aside))
                    addCrossing(middle - aside, middle + aside, kind);
            };
            cross(kWalkLine, hasMainRoad[lane.from] ? EdgeKind::Crossing : EdgeKind::Unmarked);
            if (lane.from < lane.to)
                for (int tile = 0; 2 * kClearOfJunction + tile * kTileMetres <= length + 1; ++tile)
                    cross(kClearOfJunction + tile * kTileMetres, EdgeKind::Unmarked);
        }
    }

    void addCrossing(Vec2 from, Vec2 to, EdgeKind kind) {
        crossings_.push_back({from, to, kind});
        kerbs_.insert({gridPointOf(from), gridPointOf(to)});
    }

    NodeId nodeAt(Vec2 point) {
        const auto [known, isNew] = nodes_.try_emplace(gridPointOf(point));
        if (isNew)
            known->second = city_.walks.nodes.add(point);
        return known->second;
    }

    /// Rings it with pavement, anticlockwise from the south-west, through each door and the end of each
    /// crossing.
    void buildBlock(const IslandPlan::Section& section) {
        const Rect kerb = plan_.groundOf(section.tiles).grown(kVerge);
        city_.blocks.push_back({kerb, coverFor(section)});
        const Rect ring = kerb.shrunk(kPavementWidth / 2);
        const std::array corners{ring.at(0, 0), ring.at(1, 0), ring.at(1, 1), ring.at(0, 1), ring.at(0, 0)};
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            NodeId last = nodeAt(corners[side]);
            for (const auto& [along, halt] : haltsOn(section, side, corners[side], corners[side + 1])) {
                const NodeId node = nodeAt(halt.point);
                works_.join(std::exchange(last, node), node, EdgeKind::Pavement);
                if (halt.lot)
                    raise(*halt.lot, side, node);
            }
        }
    }

    /// After its first corner, by their distance from it.
    std::map<double, Halt> haltsOn(const IslandPlan::Section& section, std::size_t side, Vec2 from,
                                   Vec2 to) const {
        const double length = (to - from).length();
        std::map<double, Halt> halts{{length, {to}}};
        for (int step = 1; step * kWalkLine < length - 1; ++step)
            if (const Vec2 point = from + alongSide(side) * (step * kWalkLine);
                kerbs_.contains(gridPointOf(point)))
                halts[step * kWalkLine] = {point};
        for (const IslandPlan::Lot& lot : section.lots) {
            const double along =
                (plan_.groundOf(lot.tiles).centre() - from).dot(alongSide(side)) + kDoorAside;
            if (frontOf(lot, section.tiles) == side)
                halts[along] = {from + alongSide(side) * along, &lot};
        }
        return halts;
    }

    /// Of the sides on which it touches a street, a long side of its section if it can.
    static std::size_t frontOf(const IslandPlan::Lot& lot, TileArea section) {
        const std::array touches{lot.tiles.south == section.south, lot.tiles.east == section.east,
                                 lot.tiles.north == section.north, lot.tiles.west == section.west};
        using Order = std::array<std::size_t, 4>;
        const Order order = section.width() >= section.depth() ? Order{0, 2, 1, 3} : Order{1, 3, 0, 2};
        return std::ranges::max(order, {}, [&](std::size_t side) { return touches[side]; });
    }

    Cover coverFor(const IslandPlan::Section& section) const {
        if (section.lots.empty())
            return Cover::Meadow;
        const auto formOf = [&](const IslandPlan::Lot& lot) {
            return lot.kind ? scenario_.placeKinds[lot.kind].form : PlaceForm::Tower;
        };
        const auto houses = std::ranges::count(section.lots, PlaceForm::House, formOf);
        return houses == 0 ? coverOf(formOf(section.lots.front())) : Cover::Gardens;
    }

    StreetId streetBefore(Vec2 door, Vec2 facing) const {
        for (const StreetId id : city_.streets.ids())
            if (const Street& street = city_.streets[id];
                Rect::spanning(street.from, street.to).grown(0.1).contains(door + facing * kWalkLine))
                return id;
        throw std::logic_error("a lot faces no street");
    }

    void raise(const IslandPlan::Lot& lot, std::size_t side, NodeId door) {
        Dice dice(scenario_.seed, Purpose("lots"), static_cast<std::uint64_t>(lot.tiles.west),
                  static_cast<std::uint64_t>(lot.tiles.south));
        const Vec2 facing = kSides[side];
        const PlaceForm form = lot.kind ? scenario_.placeKinds[lot.kind].form : PlaceForm::Tower;
        const Place site = works_.siteOf(groundsOf(plan_.groundOf(lot.tiles), facing, form, dice), facing,
                                         streetBefore(city_.walks.nodes[door], facing), door);
        if (lot.tower)
            return works_.addTower(lot.tower, site);
        const Span range = scenario_.placeKinds[lot.kind].height;
        const double closeness = 1 - plan_.remotenessOf(lot.tiles);
        const double height = range.from + (range.to - range.from) * dice.between(0.15, 1) * closeness;
        works_.addPlace(lot.kind, site, isBuilding(form) ? height : 0);
    }

    /// A house leaves room for cars on one side.
    static Rect groundsOf(const Rect& land, Vec2 facing, PlaceForm form, Dice& dice) {
        if (!isBuilding(form))
            return land.grown(kVerge - kPavementWidth);
        if (form == PlaceForm::Shop)
            return Rect::around(land.centre() + facing * 3, land.size() - Vec2{1, 1} * dice.between(3, 5));
        if (form != PlaceForm::House)
            return land.shrunk(form == PlaceForm::Tower ? dice.between(3, 8) : 2);
        const Vec2 middle = land.centre() + facing * dice.between(2, 4) - facing.turnedRight() * 3;
        return Rect::around(middle, {dice.between(9, 12), dice.between(9, 12)});
    }

    /// Along one side of the bridge to its gate, with a zebra over the ring road.
    void buildFootway(StreetId id) {
        const PlaceKind* gate = gateOfBridges(scenario_);
        if (!gate)
            return;
        const Street& bridge = city_.streets[id];
        const bool beginsAshore = city_.bounds.contains(bridge.from);
        const Vec2 shore = beginsAshore ? bridge.from : bridge.to;
        const Vec2 end = beginsAshore ? bridge.to : bridge.from;
        const Vec2 outward = (end - shore).unit();
        const Vec2 aside = outward.turnedRight() * kWalkLine;
        const Vec2 landing = shore + aside + outward * kWalkLine;
        addCrossing(landing - outward * (2 * kWalkLine), landing, EdgeKind::Crossing);
        const Vec2 door = end + aside - outward * 4;
        works_.addPlace(
            findNamed(scenario_.placeKinds, gate->name),
            works_.siteOf(Rect::around(door + outward * 2, {2.5, 2.5}), -outward, id, nodeAt(door)), 0);
        const NodeId ashore = nodeAt(landing);
        works_.join(nodeAt(door), ashore, EdgeKind::Pavement);
    }

    const IslandPlan& plan_;
    const Scenario& scenario_;
    City city_;
    SiteWorks works_;

    std::vector<Crossing> crossings_;
    std::set<GridPoint> kerbs_;
    std::map<GridPoint, NodeId> nodes_;
};

} // namespace

City buildIsland(const IslandPlan& plan, const Scenario& scenario) {
    return IslandBuilder(plan, scenario).build();
}

} // namespace workaday
