// The built city as plain data. Nothing here says how it was made.
#pragma once

#include "city/walk_graph.h"
#include "scenario/scenario.h"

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
    PlaceId place;
    bool operator==(const Building&) const = default;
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
    bool operator==(const Place&) const = default;

    Spot doorSpot() const { return {doorEdge, 0}; }
};

struct City {
    /// The streets and blocks, centred on the origin.
    Rect bounds;
    Rect river;
    double pavementWidth = 0;
    IdVector<StreetId, Street> streets;
    std::vector<Block> blocks;
    IdVector<BuildingId, Building> buildings;
    IdVector<PlaceId, Place> places;
    WalkGraph walks;
    bool operator==(const City&) const = default;

    /// "12 Alder Street"
    std::string addressOf(PlaceId place) const;
    /// Its name, or else its address.
    std::string titleOf(PlaceId place) const;
};

} // namespace workaday
