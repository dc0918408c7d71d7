// Where vehicles can drive: junctions, and the lanes between them.
#pragma once

#include "base/geometry.h"
#include "base/id.h"

namespace workaday {

using RoadJunctionId = Id<struct RoadJunctionTag, std::uint16_t>;
using LaneId = Id<struct LaneTag, std::uint16_t>;

/// Every vehicle fits on every lane, so none ever stands in two junctions. In metres.
inline constexpr double kShortestLane = 11;
inline constexpr double kLaneWidth = 3.5;
/// More than the largest island has with every road that it could have. Those that have gone count too.
inline constexpr std::size_t kMostLanes = 7300;
inline constexpr std::size_t kMostTurnsAtJunction = 64;
/// Of the largest vehicle, in metres. Turns clash if two of these would touch in them.
inline constexpr double kLongestVehicle = 8;
inline constexpr double kWidestVehicle = 2.3;
/// A driveway is far enough along its lane for any vehicle to be clear of the junction behind.
inline constexpr double kFirstDriveway = 9;
/// In metres a second.
inline constexpr double kKilometreAnHour = 1 / 3.6;

struct Junction {
    Vec2 centre;
    bool hasSignals = false;
    /// The end of a road out of the city, where vehicles come and go.
    bool isExit = false;
    /// Above 0 on a bridge, and below in a tunnel.
    std::int8_t level = 0;

    bool operator==(const Junction&) const = default;
};

/// Run files hold these numbers.
enum class LaneUse : std::uint8_t {
    Open,
    Closed, ///< Nobody may turn into it.
    Gone,   ///< It only keeps its number.
};

/// One way along a street, from the edge of one junction to the stop line of the next.
struct Lane {
    RoadJunctionId from;
    RoadJunctionId to;
    Vec2 start;
    Vec2 end;
    StreetId street;
    /// In metres a second.
    double speedLimit = 0;
    /// At its end, vehicles give way to those on a lane of a higher rank.
    int rank = 0;
    LaneUse use = LaneUse::Open;
    /// The points between its ends. Only a map's lanes have any.
    std::vector<Vec2> bends;
    /// From each of these offsets on, it is at that level. Before the first it is on the ground.
    std::vector<std::pair<float, std::int8_t>> levels;

    bool operator==(const Lane&) const = default;
    double length() const;
    /// From its start to its end.
    Vec2 direction() const { return (end - start).unit(); }
    std::vector<Vec2> points() const;
    /// It goes straight on beyond its ends.
    Vec2 pointAt(double offset) const;
    Vec2 directionAt(double offset) const;
    Vec2 lastDirection() const { return (end - (bends.empty() ? start : bends.back())).unit(); }
    int levelAt(double offset) const;
    /// Of the nearest point on it, or on its line beyond the ends of a straight one.
    double offsetNear(Vec2 point) const;
    /// The nearest offset to a point at which a vehicle can join or leave it.
    double kerbOffsetNear(Vec2 point) const {
        return std::clamp(offsetNear(point), kFirstDriveway, length() - 1);
    }
};

/// A way through a junction of a map, where lanes meet at any angle and not every turn is allowed.
struct LaidTurn {
    LaneId from;
    LaneId to;
    /// Between the end of the one and the start of the other.
    std::vector<Vec2> bends;

    bool operator==(const LaidTurn&) const = default;
};

/// Where the front of a vehicle is, in metres from the start of a lane.
struct LanePoint {
    LaneId lane;
    float offset = 0;

    bool operator==(const LanePoint&) const = default;
};

/// Where vehicles leave the road for a place, and where they join it. The two differ only at an exit.
struct Driveway {
    LanePoint arrival;
    LanePoint departure;

    bool operator==(const Driveway&) const = default;
};

/// Empty in a city without cars.
struct Roads {
    bool drivesOnLeft = true;
    IdVector<RoadJunctionId, Junction> junctions;
    IdVector<LaneId, Lane> lanes;
    IdVector<PlaceId, Driveway> driveways;
    /// In the order of the lanes that they leave. If there are none, every turn but back is allowed.
    std::vector<LaidTurn> turns;

    bool operator==(const Roads&) const = default;
    bool isWayOut(LaneId lane) const { return junctions[lanes[lane].to].isExit; }
    bool isWayIn(LaneId lane) const { return junctions[lanes[lane].from].isExit; }
};

} // namespace workaday
