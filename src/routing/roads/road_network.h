// What follows from a city's lanes: the turns between them, which of those clash, and where people cross.
#pragma once

#include "base/polyline.h"
#include "city/city.h"

#include <span>

namespace workaday {

using TurnId = Id<struct TurnTag, std::uint16_t>;
using CrossingId = Id<struct CrossingTag>;

/// Some of the turns of one junction, a bit for each.
using TurnSet = std::uint64_t;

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
    TurnSet bit = 0;
    /// No vehicle may be let into one of these while another has been let into it.
    TurnSet clashes = 0;
    /// Those of them that have priority over it.
    TurnSet yieldsTo = 0;
    /// Those that it passes over.
    std::vector<CrossingId> crossings;
};

/// Where an edge of the walking graph crosses a road: at the mouth of a junction, or over lanes. On a map it
/// can be both.
struct RoadCrossing {
    struct Mouth {
        RoadJunctionId junction;
        /// Those that pass over it.
        TurnSet turns = 0;
        /// The lane that arrives by it, if one does.
        LaneId arriving;
    };

    EdgeId edge;
    bool isZebra = false;
    std::vector<Mouth> mouths;
    /// Its middle on each lane, or several points if it lies aslant.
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
    std::vector<TurnId> turnsAt(RoadJunctionId junction) const;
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
    std::span<const Vec2> curveOf(TurnId turn) const { return curves_[turn].points(); }
    Vec2 pointAt(RoadPosition position) const;
    /// Its axles keep to the way.
    OrientedBox bodyAt(RoadPosition front, double length, double width) const;
    /// Above 0 on a bridge, and below in a tunnel.
    int levelAt(RoadPosition position) const;

private:
    friend class TurnSurvey;
    friend class CrossingSurvey;

    const Roads& roads_;
    IdVector<LaneId, Way> ways_;
    IdVector<LaneId, Vec2> directions_;
    IdVector<TurnId, RoadTurn> turns_;
    IdVector<TurnId, Polyline> curves_;
    /// Of all lanes on a map, and of none elsewhere.
    IdVector<LaneId, Polyline> courses_;
    IdVector<RoadJunctionId, std::vector<LaneId>> arriving_;
    IdVector<LaneId, std::vector<TurnId>> turnsInto_;
    IdVector<CrossingId, RoadCrossing> crossings_;
    IdVector<EdgeId, CrossingId> crossingsOn_;
};

} // namespace workaday
