// What a city keeps of the map that it was made from. No edit changes it.
#pragma once

#include "base/polygon.h"
#include "base/projection.h"
#include "city/city.h"
#include "city/road_plan.h"

namespace workaday {

/// It must show wherever a map's data does.
inline constexpr std::string_view kMapCredit = "© OpenStreetMap contributors";
/// In metres, where a map gives only levels.
inline constexpr double kStoreyHeight = 3.2;

/// Upright walls under a flat roof, in metres above the ground.
struct BuildingPart {
    Polygon plan;
    double base = 0;
    double top = 0;

    bool operator==(const BuildingPart&) const = default;
};

struct Structure {
    Shape footprint;
    /// All that stands on it, if it was mapped in parts or does not reach the ground. Otherwise none, and the
    /// footprint rises to the building's height.
    std::vector<BuildingPart> parts;

    bool operator==(const Structure&) const = default;
};

/// Each is drawn over those before it. Run files hold these numbers.
enum class Surface : std::uint8_t { Gardens, Yard, Field, Grass, Wood, Sand, Pitch, Water, Parking, Square };

struct MapArea {
    Surface surface{};
    Polygon plan;

    bool operator==(const MapArea&) const = default;
};

/// A line that is not a road for cars.
struct MapLine {
    /// Each is drawn over those before it. Run files hold these numbers.
    enum class Kind : std::uint8_t { Stream, Footpath, Steps, Pedestrian, Service, Railway, Tram };

    Kind kind{};
    std::vector<Vec2> points;
    double width = 0;
    /// Above 0 on a bridge. Those in tunnels are not kept.
    int level = 0;

    bool operator==(const MapLine&) const = default;
    bool isWalked() const { return kind >= Kind::Footpath && kind <= Kind::Service; }
};

struct MappedPlace {
    std::string address;
    /// In square metres.
    float floorArea = 0;

    bool operator==(const MappedPlace&) const = default;
};

/// Its lists by id cover what was imported, and not what edits have added.
struct Atlas {
    /// Where the city's centre is.
    GeoPoint origin;
    RoadPlan plan;
    IdVector<BuildingId, Structure> structures;
    IdVector<PlaceId, MappedPlace> places;
    /// In the order in which they are drawn.
    std::vector<MapArea> areas;
    std::vector<MapLine> lines;
    std::vector<Vec2> trees;

    bool operator==(const Atlas&) const = default;
};

/// Null for a building that is a box: one of a generated city, or one that an edit has built or resized.
const Structure* structureOf(const City& city, BuildingId building);
/// Of any building.
Shape footprintOf(const City& city, BuildingId building);

/// In square metres: as imported, or else of all its building's storeys, or of its grounds.
double floorAreaOf(const City& city, PlaceId place);

/// A map's own, or the scenario's anchor.
GeoPoint originOf(const City& city, const Scenario& scenario);

} // namespace workaday
