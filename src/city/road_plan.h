// The roads of a map as they were mapped: what lanes and pavements are laid along.
#pragma once

#include "base/geometry.h"
#include "base/id.h"

namespace workaday {

using RoadNodeId = Id<struct RoadNodeTag>;

/// Of a map's pavements, in metres.
inline constexpr double kMapPavementWidth = 2;

struct RoadNode {
    Vec2 point;
    bool hasSignals = false;
    /// The road goes on from here, off the map.
    bool isEdge = false;

    bool operator==(const RoadNode&) const = default;
};

/// From the least to the greatest. Run files hold these numbers.
enum class RoadClass : std::uint8_t { Living, Residential, Tertiary, Secondary, Primary, Trunk, Motorway };

/// A street between two junctions, or to where its name or its rules change.
struct Road {
    /// At its first point and its last.
    std::array<RoadNodeId, 2> nodes;
    std::vector<Vec2> points;
    /// From each of these distances along it on, it is at that level: above 0 on a bridge, and below in a
    /// tunnel.
    std::vector<std::pair<float, std::int8_t>> levels;
    double width = 0;
    RoadClass roadClass = RoadClass::Residential;
    /// From its first point to its last.
    bool isOneWay = false;
    bool isRoundabout = false;
    /// In kilometres an hour; 0 where the map does not say.
    double speedLimit = 0;
    /// For those who arrive at each of its nodes; see Lane.
    std::array<int, 2> ranks{};
    /// On its left and its right. None is made up where the map draws its own.
    std::array<bool, 2> hasPavement{};

    bool operator==(const Road&) const = default;
    bool isMain() const { return roadClass >= RoadClass::Tertiary; }
    int levelAt(double along) const;
};

/// A road in one of its directions.
struct Arc {
    StreetId road;
    bool isBackward = false;

    auto operator<=>(const Arc&) const = default;
};

/// Whoever has come by all its arcs but the last may not take the last, or may take only that.
struct TurnRule {
    std::vector<Arc> arcs;
    bool isOnly = false;

    bool operator==(const TurnRule&) const = default;
};

struct RoadPlan {
    IdVector<RoadNodeId, RoadNode> nodes;
    /// Each is the city's street of the same number. One with no points is not there.
    IdVector<StreetId, Road> roads;
    std::vector<TurnRule> rules;

    bool operator==(const RoadPlan&) const = default;
};

} // namespace workaday
