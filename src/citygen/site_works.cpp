#include "citygen/site_works.h"

#include "citygen/lots.h"
#include "citygen/place_names.h"

namespace workaday {
namespace {

constexpr std::size_t kMostPerturbation = 32; // mm
constexpr double kMetresPerHouseNumber = 4;

} // namespace

int houseNumberOf(const Street& street, Vec2 door, Vec2 facing) {
    // Odd on one side of the street and even on the other.
    const bool isOdd = facing == kSides[0] || facing == kSides[1];
    return 2 * static_cast<int>(std::max(0.0, street.alongOf(door)) / kMetresPerHouseNumber) +
           (isOdd ? 1 : 2);
}

Millimetres edgeLengthOf(double metres, EdgeKind kind, Dice dice) {
    return static_cast<Millimetres>(std::lround(metres * 1000) +
                                    static_cast<long>(dice.below(kMostPerturbation)) +
                                    (kind == EdgeKind::Unmarked ? kUnmarkedToll : 0));
}

void SiteWorks::join(NodeId a, NodeId b, EdgeKind kind) {
    const double metres = (city_.walks.nodes[b] - city_.walks.nodes[a]).length();
    const Dice dice(scenario_.seed, Purpose("edge lengths"), a.index(), b.index());
    city_.walks.edges.add({a, b, edgeLengthOf(metres, kind, dice), kind});
}

Place SiteWorks::siteOf(const Rect& grounds, Vec2 facing, StreetId id, NodeId door) const {
    return {.street = id,
            .number = houseNumberOf(city_.streets[id], city_.walks.nodes[door], facing),
            .door = door,
            .doorEdge = EdgeId(city_.walks.edges.size()),
            .facing = facing,
            .grounds = grounds};
}

void SiteWorks::addPlace(PlaceKindId id, Place site, double height) {
    const PlaceKind& kind = scenario_.placeKinds[id];
    if (height > 0)
        site.building = city_.buildings.add({site.grounds, height, kind.form, PlaceId(city_.places.size())});
    add(id, std::move(site));
}

void SiteWorks::addTower(DesignId id, Place site) {
    const TowerDesign& design = scenario_.towers[id];
    const std::vector<Unit> units = unitsOf(scenario_, design);
    site.building = city_.buildings.add(
        {site.grounds, design.floors * design.floorHeight, PlaceForm::Tower, PlaceId(city_.places.size())});
    site.tower = city_.towers.add({id, site.building, {}});
    for (const Unit& unit : units) {
        site.floor = unit.floor;
        site.tiles = unit.tiles;
        city_.towers[site.tower].units.emplace_back(city_.places.size());
        add(unit.kind, site);
    }
}

void SiteWorks::add(PlaceKindId kind, Place site) {
    site.kind = kind;
    site.name = placeName(scenario_.seed, scenario_.placeKinds[kind], placesOfKind_[kind]++);
    city_.places.add(std::move(site));
}

} // namespace workaday
