// The built city as plain data. Nothing here says how it was made.
#pragma once

#include "city/roads.h"
#include "city/walk_graph.h"
#include "scenario/floor_plan.h"

namespace workaday {

struct Street {
    std::string name;
    /// The ends of its centre line.
    Vec2 from;
    Vec2 to;
    double width = 0;
    bool operator==(const Street&) const = default;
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
    /// Of a tower with floors, its first unit.
    PlaceId place;

    bool operator==(const Building&) const = default;
};

/// A building whose floors hold places, which share its door. They are numbered on from the building's place.
struct Tower {
    DesignId design;
    BuildingId building;
    std::uint32_t unitCount = 0;

    bool operator==(const Tower&) const = default;
};

/// Somewhere to go and do something.
struct Place {
    PlaceKindId kind;
    /// Empty if it goes by its address.
    std::string name;
    StreetId street;
    int number = 0;
    /// The node on the pavement outside it, and an edge that begins there.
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
    bool operator==(const Place&) const = default;

    Spot doorSpot() const { return {doorEdge, 0}; }
    /// Where a unit opens on its floor.
    Perch perch() const { return Perch::at(floor, (tiles.first + tiles.end) / 2); }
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
    bool operator==(const City&) const = default;

    PlaceId firstUnitOf(TowerId tower) const { return buildings[towers[tower].building].place; }
    /// "12 Alder Street", or for a unit "12 Alder Street, 31C"
    std::string addressOf(PlaceId place) const;
    /// Its name, with a unit's floor; or else its address.
    std::string titleOf(PlaceId place) const;
};

} // namespace workaday
