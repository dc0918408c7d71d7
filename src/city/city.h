// The built city as plain data. Through all the revisions of a run, places, buildings, walks and lanes keep
// their numbers: what an edit takes away is only marked.
#pragma once

#include "city/roads.h"
#include "city/walk_graph.h"
#include "city/works.h"
#include "scenario/floor_plan.h"

#include <memory>

namespace workaday {

struct Atlas;

struct Street {
    std::string name;
    /// The ends of its centre line.
    Vec2 from;
    Vec2 to;
    double width = 0;
    bool isMain = false;
    bool operator==(const Street&) const = default;

    /// Zero once it has been removed.
    double length() const { return (to - from).length(); }
    Vec2 direction() const { return (to - from).unit(); }
    double alongOf(Vec2 point) const { return (point - from).dot(direction()); }
    Vec2 pointAt(double along) const { return from + direction() * along; }
    /// Whether the point is on its centre line, which must run along an axis.
    bool holds(Vec2 point) const {
        return from != to && Rect::spanning(from, to).grown(0.01).contains(point);
    }
};

/// What covers a block inside its pavement.
enum class Cover : std::uint8_t { Meadow, Gardens, Paving, Park, Promenade };

struct Block {
    Rect kerb;
    Cover cover = Cover::Meadow;
    bool operator==(const Block&) const = default;
};

struct Building {
    Rect footprint;
    double height = 0;
    PlaceForm form = PlaceForm::House;
    /// Of a tower with floors, the unit that was built first.
    PlaceId place;
    bool isGone = false;

    bool operator==(const Building&) const = default;
};

/// A building whose floors hold places, which share its door.
struct Tower {
    DesignId design;
    BuildingId building;
    /// From the lowest floor up, and on each from the left. Some may be gone.
    std::vector<PlaceId> units;

    bool operator==(const Tower&) const = default;
};

/// Run files hold these numbers.
enum class PlaceUse : std::uint8_t {
    InUse,
    CutOff, ///< It stands, but no walk leads to it.
    Gone,
};

/// Somewhere to go and do something.
struct Place {
    PlaceKindId kind;
    /// Empty if it goes by its address.
    std::string name;
    StreetId street;
    int number = 0;
    /// The node on the pavement outside it, and an open edge that begins there. Once it is out of use, the
    /// nearest such that can be reached.
    NodeId door;
    EdgeId doorEdge;
    /// The unit direction from the place to its street.
    Vec2 facing;
    /// None for a place in the open air.
    BuildingId building;
    /// The building's footprint, or the ground that visitors spread over.
    Rect grounds;
    /// For a unit: the tower that it is in, and its part of a floor.
    TowerId tower;
    int floor = 0;
    Extent tiles;
    PlaceUse use = PlaceUse::InUse;
    PlaceTerms terms;
    /// For one that was not generated: the same in every revision that has it, however they were come to.
    std::uint64_t identity = 0;
    bool operator==(const Place&) const = default;

    bool isInUse() const { return use == PlaceUse::InUse; }
    bool isGone() const { return use == PlaceUse::Gone; }

    Spot doorSpot() const { return {doorEdge, 0}; }
    /// Where a unit opens on its floor.
    Perch perch() const { return Perch::at(floor, (tiles.first + tiles.end) / 2); }
};

/// All the revisions of a city share one.
struct SharedAtlas : std::shared_ptr<const Atlas> {
    /// By content.
    bool operator==(const SharedAtlas& other) const;
};

struct City {
    /// The streets and blocks, centred on the origin.
    Rect bounds;
    /// An island has none: the sea lies all round its bounds, and the streets that go beyond them are
    /// bridges.
    Rect river;
    bool isIsland = false;
    double pavementWidth = 0;
    IdVector<StreetId, Street> streets;
    std::vector<Block> blocks;
    IdVector<BuildingId, Building> buildings;
    IdVector<PlaceId, Place> places;
    IdVector<TowerId, Tower> towers;
    WalkGraph walks;
    Roads roads;
    Works works;
    /// Null unless it was made from a map.
    SharedAtlas atlas;
    bool operator==(const City&) const = default;

    std::size_t standingBuildings() const;
    /// About.
    std::size_t bytes() const;
    /// It may be gone, but always has the tower's door.
    PlaceId firstUnitOf(TowerId tower) const { return buildings[towers[tower].building].place; }
    /// "12 Alder Street", or for a unit "12 Alder Street, 31C"
    std::string addressOf(PlaceId place) const;
    /// Its name, with a unit's floor; or else its address.
    std::string titleOf(PlaceId place) const;
};

} // namespace workaday
