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
/// A driveway is far enough along its lane for any vehicle to be clear of the junction behind.
inline constexpr double kFirstDriveway = 9;
/// In metres a second.
inline constexpr double kKilometreAnHour = 1 / 3.6;

struct Junction {
    Vec2 centre;
    bool hasSignals = false;
    /// The end of a road out of the city, where vehicles come and go.
    bool isExit = false;

    bool operator==(const Junction&) const = default;
};

/// Run files hold these numbers.
enum class LaneUse : std::uint8_t {
    Open,
    Closed, ///< Nobody may turn into it.
    Gone,   ///< It only keeps its number.
};

/// One way along a street, straight from the edge of one junction to the stop line of the next.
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

    bool operator==(const Lane&) const = default;
    double length() const { return (end - start).length(); }
    Vec2 direction() const { return (end - start).unit(); }
    /// The nearest offset to a point at which a vehicle can join or leave it.
    double kerbOffsetNear(Vec2 point) const {
        return std::clamp((point - start).dot(direction()), kFirstDriveway, length() - 1);
    }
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

    bool operator==(const Roads&) const = default;
    bool isWayOut(LaneId lane) const { return junctions[lanes[lane].to].isExit; }
    bool isWayIn(LaneId lane) const { return junctions[lanes[lane].from].isExit; }
};

} // namespace workaday
