#include "citygen/site_works.h"

#include "citygen/lots.h"
#include "citygen/place_names.h"

namespace workaday {
namespace {

constexpr std::size_t kMostPerturbation = 32; // mm
constexpr double kMetresPerHouseNumber = 4;

} // namespace

void SiteWorks::join(NodeId a, NodeId b, EdgeKind kind) {
    const double metres = (city_.walks.nodes[b] - city_.walks.nodes[a]).length();
    Dice dice(scenario_.seed, Purpose("edge lengths"), a.index(), b.index());
    const auto length = std::lround(metres * 1000) + static_cast<long>(dice.below(kMostPerturbation)) +
                        (kind == EdgeKind::Unmarked ? kUnmarkedToll : 0);
    city_.walks.edges.add({a, b, static_cast<Millimetres>(length), kind});
}

Place SiteWorks::siteOf(const Rect& grounds, Vec2 facing, StreetId id, NodeId door) const {
    const Street& street = city_.streets[id];
    const double along = (city_.walks.nodes[door] - street.from).dot((street.to - street.from).unit());
    // Odd on one side of the street and even on the other.
    const bool isOdd = facing == kSides[0] || facing == kSides[1];
    return {.street = id,
            .number = 2 * static_cast<int>(along / kMetresPerHouseNumber) + (isOdd ? 1 : 2),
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
    site.tower = city_.towers.add({id, site.building, static_cast<std::uint32_t>(units.size())});
    for (const Unit& unit : units) {
        site.floor = unit.floor;
        site.tiles = unit.tiles;
        add(unit.kind, site);
    }
}

void SiteWorks::add(PlaceKindId kind, Place site) {
    site.kind = kind;
    site.name = placeName(scenario_.seed, scenario_.placeKinds[kind], placesOfKind_[kind]++);
    city_.places.add(std::move(site));
}

} // namespace workaday
