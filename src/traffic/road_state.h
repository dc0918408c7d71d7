// Who is on each lane, in each junction and on each crossing: what the rules of the road read and change.
#pragma once

#include "routing/roads/road_map.h"
#include "traffic/following.h"
#include "traffic/signals.h"

#include <deque>

namespace workaday {

/// A set of lanes, gone through in their order, so that the order depends on no history.
class LaneSet {
public:
    void insert(LaneId lane) {
        if (const auto next = std::ranges::lower_bound(lanes_, lane); next == lanes_.end() || *next != lane)
            lanes_.insert(next, lane);
    }
    /// It must be there.
    void erase(LaneId lane) { lanes_.erase(std::ranges::lower_bound(lanes_, lane)); }

    /// `visit` may erase the lane that it is given.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t left = lanes_.size(); left > 0; --left)
            visit(lanes_[lanes_.size() - left]);
    }

private:
    /// Sorted. Going through a bit for each lane would often be guessed wrong by the processor.
    std::vector<LaneId> lanes_;
};

/// All but the vehicles follows from them, and from where people are.
struct RoadState {
    struct LaneState {
        /// The foremost first. The last may still be in a turn that leads here.
        std::vector<Vehicle> vehicles;
        /// Those who wait to join it, in order.
        std::deque<Vehicle> joining;
        /// The room that its vehicles would take in a queue, with those who have been let in toward it.
        int load = 0;
        /// How many have been let in toward it, and have not reached their stop line.
        int promised = 0;
        /// How many have crossed its stop line, and are not yet clear of the junction.
        int departing = 0;
        /// After then, no crossing between its ends is in use.
        Time crossedUntil;
    };
    struct CrossingState {
        Time busyUntil;
        /// Until then, vehicles that can stop for someone who waits there do.
        Time wantedUntil;
    };

    RoadState(const RoadMap& map, Duration greenTime)
        : network(map.network), router(map.router), lanes(network.ways().size()),
          holders(network.turns().size()), heldTurns(network.roads().junctions.size()),
          crossings(network.crossings().size()), green(greenTime) {}

    /// Loads are whole decimetres, so that they add up the same in any order.
    static int loadOf(float metres) { return static_cast<int>(10 * metres); }
    static int loadOf(const Vehicle& vehicle) { return loadOf(vehicle.length + kLeastGap); }
    bool hasRoom(LaneId lane, int load) const {
        return lanes[lane].load + load <= loadOf(network.ways()[lane].length);
    }
    bool isInUse(CrossingId crossing, Time now) const {
        return crossings[crossing].busyUntil > now || crossings[crossing].wantedUntil > now;
    }

    void hold(TurnId id) {
        const RoadTurn& turn = network.turns()[id];
        ++holders[id];
        heldTurns[network.ways()[turn.from].junction] |= turn.bit;
    }
    /// Gives back the turn that it came by, if it has not yet.
    void clearJunction(Vehicle& vehicle) {
        const TurnId id = std::exchange(vehicle.at.via, {});
        if (!id)
            return;
        const RoadTurn& turn = network.turns()[id];
        --lanes[turn.from].departing;
        if (--holders[id] == 0)
            heldTurns[network.ways()[turn.from].junction] &= ~turn.bit;
    }
    void letIn(Vehicle& vehicle) {
        LaneState& ahead = lanes[network.turns()[vehicle.next].to];
        ahead.load += loadOf(vehicle);
        ++ahead.promised;
        hold(vehicle.next);
        vehicle.isLetIn = true;
    }
    /// The first on the lane who has not been let into its junction, or null.
    const Vehicle* firstComer(LaneId lane) const {
        const auto found = std::ranges::find(lanes[lane].vehicles, false, &Vehicle::isLetIn);
        return found == lanes[lane].vehicles.end() || !found->next ? nullptr : &*found;
    }

    const RoadNetwork& network;
    const RoadRouter& router;
    IdVector<LaneId, LaneState> lanes;
    /// How many vehicles have been let into each turn, and have not left it; and for each junction, which
    /// have any.
    IdVector<TurnId, int> holders;
    IdVector<RoadJunctionId, TurnSet> heldTurns;
    IdVector<CrossingId, CrossingState> crossings;
    /// The lanes with vehicles on them.
    LaneSet occupied;
    Duration green;
};

} // namespace workaday
