#include "citygen/map/placing.h"

#include "base/dice.h"
#include "base/threads.h"
#include "city/walk_index.h"
#include "citygen/lots.h"
#include "citygen/map/walks/door_finder.h"

#include <fmt/core.h>

namespace workaday {
namespace {

/// In metres: a street further off than this gives no address.
constexpr double kFurthestStreet = 150;

struct Door {
    std::optional<Approach> approach;
    bool isEntrance = false;
    /// The nearest, or none.
    StreetId street;
    /// In the plan.
    NodeId node;
};

/// The middles of its longer walls.
std::vector<Vec2> wallsOf(const Shape& footprint) {
    constexpr std::size_t kMostWalls = 16;
    std::vector<std::pair<double, Vec2>> walls;
    for (const Polygon& polygon : footprint)
        forEachSide(polygon, [&](Vec2 a, Vec2 b) { walls.emplace_back((b - a).length(), lerp(a, b, 0.5)); });
    std::ranges::stable_sort(walls, std::greater(), &std::pair<double, Vec2>::first);
    std::vector<Vec2> middles;
    for (std::size_t index = 0; index < std::min(walls.size(), kMostWalls); ++index)
        middles.push_back(walls[index].second);
    return middles;
}

Door doorOf(const MapSite& site, const MapSites& all, const DoorFinder& finder) {
    constexpr double kOwnEntrance = 15;
    std::vector<Vec2> entrances = site.building ? all.entrances[site.building] : std::vector<Vec2>();
    if (site.point) {
        const auto distanceTo = [&](Vec2 entrance) {
            return (entrance - site.point.value_or(Vec2())).length();
        };
        std::ranges::stable_sort(entrances, {}, distanceTo);
        std::erase_if(entrances, [&](Vec2 entrance) { return distanceTo(entrance) > kOwnEntrance; });
    }
    for (const Vec2 entrance : entrances)
        if (const std::optional<Approach> approach = finder.nearestTo(std::array{entrance}))
            return {approach, true};
    std::optional<Approach> approach = site.point ? finder.nearestTo(std::array{*site.point}) : std::nullopt;
    if (!approach)
        approach = finder.nearestTo(wallsOf(site.building ? all.structures[site.building].footprint
                                                          : Shape{polygonOf(site.grounds)}));
    return {approach};
}

/// Where the map has too few of a kind, buildings that can be reached take it in as well.
void addStandIns(MapSites& all, std::vector<Door>& doors, const Scenario& scenario, ImportReport& report) {
    constexpr double kLeastFloor = 60;
    report.kinds = IdVector<PlaceKindId, ImportReport::Kind>(scenario.placeKinds.size());
    for (const PlaceId id : all.sites.ids())
        report.kinds[all.sites[id].kind].found += doors[id.index()].approach ? 1 : 0;
    for (const PlaceKindId kind : scenario.placeKinds.ids()) {
        auto& [found, standIns] = report.kinds[kind];
        const auto least = static_cast<std::size_t>(scenario.placeKinds[kind].leastOnMap);
        std::vector<std::tuple<bool, std::uint64_t, std::size_t>> hosts;
        for (std::size_t host = 0; found < least && host < all.structures.size(); ++host)
            if (const MapSite& site = all.sites[PlaceId(host)]; doors[host].approach && site.kind != kind)
                hosts.emplace_back(site.floorArea < kLeastFloor,
                                   Dice(0, Purpose("stand-ins"), kind.index(), host).bits(), host);
        std::ranges::sort(hosts);
        for (; found + standIns < least && standIns < hosts.size(); ++standIns) {
            const std::size_t host = std::get<2>(hosts[standIns]);
            MapSite site = all.sites[PlaceId(host)];
            std::tie(site.kind, site.isNamed, site.floorArea) =
                std::tuple(kind, false, all.sites[PlaceId(host)].floorArea /= 2);
            all.sites.add(site);
            doors.push_back(doors[host]);
        }
        report.note(MapFinding::StandIns, standIns);
    }
}

/// A short path of its own leads to an entrance.
NodeId cutDoor(const Approach& approach, bool isEntrance, WalkPlan& walks) {
    const NodeId onWalk = walks.nodeWithin(approach.strand, approach.along);
    if (!isEntrance || (walks.nodes[onWalk] - approach.from).length() < 0.05)
        return onWalk;
    const NodeId entrance = walks.nodes.add(approach.from);
    walks.add({.ends = {entrance, onWalk}});
    return entrance;
}

/// Empty if the tags give none.
std::string addressIn(const Tags& tags, std::string_view nearestStreet) {
    const std::string_view number = tags["addr:housenumber"];
    for (const std::string_view street : {tags["addr:street"], tags["addr:place"], nearestStreet})
        if (!number.empty() && !street.empty())
            return fmt::format("{} {}", number, street);
    return {};
}

/// A building without an address has that of a place in it; and a place without one, its building's.
void giveAddresses(const MapSites& all, const std::vector<Door>& doors, const WalkPlan& walks,
                   const City& city, Atlas& atlas) {
    const auto streetOf = [&](PlaceId id) -> std::string_view {
        const Door& door = doors[id.index()];
        const std::string_view own = door.approach ? walks.strands[door.approach->strand].name : "";
        return own.empty() && door.street ? city.streets[door.street].name : own;
    };
    for (const PlaceId id : all.sites.ids()) {
        const MapSite& site = all.sites[id];
        atlas.places.add({addressIn(*site.tags, streetOf(id)), static_cast<float>(site.floorArea)});
        if (std::string& main = atlas.places[site.building ? PlaceId(site.building.index()) : id].address;
            main.empty())
            main = atlas.places[id].address;
    }
    for (const PlaceId id : all.sites.ids()) {
        const PlaceId main = all.sites[id].building ? PlaceId(all.sites[id].building.index()) : id;
        if (std::string& address = atlas.places[id].address; address.empty())
            address = main != id             ? atlas.places[main].address
                      : streetOf(id).empty() ? fmt::format("Place {}", id.index())
                                             : fmt::format("Place {} by {}", id.index(), streetOf(id));
    }
}

} // namespace

void placeSites(MapSites sites, WalkPlan walks, const Carriageways& roads, const Scenario& scenario,
                City& city, Atlas& atlas, ImportReport& report) {
    const DoorFinder finder(walks, roads, atlas);
    std::vector<Door> doors(sites.sites.size());
    shareOut(doors.size(), [&](std::size_t index) {
        const MapSite& site = sites.sites[PlaceId(index)];
        Door& door = doors[index] = doorOf(site, sites, finder);
        door.street = door.approach ? walks.strands[door.approach->strand].road : StreetId();
        door.street = door.street ? door.street : roads.nearest(site.grounds.centre(), kFurthestStreet);
    });
    for (Door& door : doors)
        if (door.approach)
            door.node = cutDoor(*door.approach, door.isEntrance, walks);
    addStandIns(sites, doors, scenario, report);
    giveAddresses(sites, doors, walks, city, atlas);

    IdVector<NodeId, NodeId> numbers;
    city.walks = walks.toGraph(roads, numbers);
    IdVector<NodeId, EdgeId> edgesFrom(city.walks.nodes.size());
    for (const EdgeId edge : city.walks.edges.ids())
        edgesFrom[city.walks.edges[edge].a] = edge;
    std::optional<WalkIndex> index;
    for (const PlaceId id : sites.sites.ids()) {
        const MapSite& site = sites.sites[id];
        const Door& door = doors[id.index()];
        Place place{.kind = site.kind,
                    .name = std::string(site.isNamed ? (*site.tags)["name"] : ""),
                    .street = door.street ? door.street : StreetId(0),
                    .building = site.building,
                    .grounds = site.grounds};
        if (!door.node && !index)
            index.emplace(city.walks);
        place.use = door.node ? PlaceUse::InUse : PlaceUse::CutOff;
        place.doorEdge =
            door.node ? edgesFrom[numbers[door.node]] : index->nearestTo(site.grounds.centre()).edge;
        place.door = city.walks.edges[place.doorEdge].a;
        place.facing = (city.walks.nodes[place.door] - site.grounds.centre()).unit();
        place.facing = place.facing == Vec2() ? Vec2{0, -1} : place.facing;
        city.places.add(std::move(place));
        if (id.index() >= sites.structures.size())
            continue;
        const PlaceForm form = scenario.placeKinds[site.kind].form;
        city.buildings.add(
            {site.grounds, sites.heights[site.building], isBuilding(form) ? form : PlaceForm::Hall, id});
        report.note(!door.node        ? MapFinding::Unreachable
                    : door.isEntrance ? MapFinding::Entrances
                                      : MapFinding::Doors);
    }
    atlas.structures = std::move(sites.structures);
}

} // namespace workaday
