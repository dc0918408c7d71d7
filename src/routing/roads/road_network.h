// What follows from a city's lanes: the turns between them, which of those clash, and where people cross.
#pragma once

#include "base/oriented_box.h"
#include "city/city.h"

#include <span>

namespace workaday {

using TurnId = Id<struct TurnTag, std::uint16_t>;
using CrossingId = Id<struct CrossingTag>;

/// Of the largest vehicle, in metres. Turns clash if two of these would touch in them.
inline constexpr double kLongestVehicle = 8;
inline constexpr double kWidestVehicle = 2.3;

/// A way through a junction.
struct RoadTurn {
    /// `Across` cuts through the oncoming traffic.
    enum class Kind : std::uint8_t { Straight, Kerbside, Across };

    LaneId from;
    LaneId to;
    Kind kind{};
    float length = 0;
    /// In metres a second.
    float speedLimit = 0;
    /// Its own bit in the masks of its junction's turns.
    std::uint32_t bit = 0;
    /// No vehicle may be let into one of these while another has been let into it.
    std::uint32_t clashes = 0;
    /// Those of them that have priority over it.
    std::uint32_t yieldsTo = 0;
    /// At the mouths that it enters and leaves by. Either can be none.
    std::array<CrossingId, 2> crossings;
};

/// Where an edge of the walking graph crosses a road: at the mouth of a junction, or over lanes.
struct RoadCrossing {
    EdgeId edge;
    bool isZebra = false;
    RoadJunctionId junction;
    /// At a junction, the turns that pass over it, and the lane that arrives by its mouth.
    std::uint32_t turns = 0;
    LaneId arriving;
    /// Elsewhere, its middle on each lane.
    std::vector<LanePoint> points;
};

/// Where a vehicle's front is. While it is in the turn that leads to its lane, the offset is negative.
struct RoadPosition {
    LaneId lane;
    /// The turn that it came by, for as long as any of it is there or before it.
    TurnId via;
    float offset = 0;

    bool operator==(const RoadPosition&) const = default;
};

/// It never changes, so any thread may ask.
class RoadNetwork {
public:
    /// What a step of the traffic reads of a lane.
    struct Way {
        float length = 0;
        float speedLimit = 0;
        RoadJunctionId junction;
        /// Its turns are numbered on from the first.
        TurnId firstTurn;
        std::uint8_t turnCount = 0;
        /// Which of a junction's two greens is its, or −1 where there are no signals.
        std::int8_t signalGroup = -1;
        bool isWayOut = false;
        bool isOpen = true;
        /// Those between its ends, in the order in which they are met.
        std::vector<std::pair<float, CrossingId>> crossings;
    };

    /// It refers to the roads, which must outlive it.
    RoadNetwork(const Roads& roads, const WalkGraph& walks);

    const Roads& roads() const { return roads_; }
    const IdVector<LaneId, Way>& ways() const { return ways_; }
    const IdVector<TurnId, RoadTurn>& turns() const { return turns_; }
    const IdVector<CrossingId, RoadCrossing>& crossings() const { return crossings_; }
    std::span<const LaneId> arrivingAt(RoadJunctionId junction) const { return arriving_[junction]; }
    /// None if the lane is not open.
    std::span<const TurnId> turnsInto(LaneId lane) const { return turnsInto_[lane]; }
    /// None if there is none.
    TurnId turnBetween(LaneId from, LaneId to) const;
    /// The turn here that a turn of another revision's network is, or none.
    TurnId counterpartOf(TurnId turn, const RoadNetwork& other) const {
        return turn ? turnBetween(other.turns_[turn].from, other.turns_[turn].to) : turn;
    }
    /// None for an edge that crosses no road.
    CrossingId crossingOn(EdgeId edge) const { return crossingsOn_[edge]; }

    /// From the end of one lane to the start of the next, through enough points to look round.
    std::span<const Vec2> curveOf(TurnId turn) const { return curves_[turn].points; }
    Vec2 pointAt(RoadPosition position) const;
    /// Its axles keep to the way.
    OrientedBox bodyAt(RoadPosition front, double length, double width) const;

private:
    struct Curve {
        std::vector<Vec2> points;
        /// From the first, for each.
        std::vector<double> distances;
    };

    void addTurns(LaneId from, std::span<const LaneId> leaving);
    std::vector<TurnId> turnsAt(RoadJunctionId junction) const;
    std::vector<std::uint32_t> findClashes(std::span<const TurnId> turns) const;
    bool mustYield(const RoadTurn& turn, const RoadTurn& other) const;
    RoadJunctionId junctionWithMouthAt(Vec2 point) const;
    void addCrossing(EdgeId edge, Vec2 a, Vec2 b, bool isZebra);

    const Roads& roads_;
    IdVector<LaneId, Way> ways_;
    IdVector<LaneId, Vec2> directions_;
    IdVector<TurnId, RoadTurn> turns_;
    IdVector<TurnId, Curve> curves_;
    IdVector<RoadJunctionId, std::vector<LaneId>> arriving_;
    IdVector<LaneId, std::vector<TurnId>> turnsInto_;
    IdVector<CrossingId, RoadCrossing> crossings_;
    IdVector<EdgeId, CrossingId> crossingsOn_;
};

} // namespace workaday
