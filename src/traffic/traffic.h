// The vehicles on a city's roads, stepped through time. It knows nothing of who drives them, or why.
#pragma once

#include "traffic/road_state.h"

#include <functional>

namespace workaday {

class DrivePlanner;

/// Sums over steps.
struct RoadTally {
    double vehicleSeconds = 0;
    double metres = 0;
    /// Against driving at the limit.
    double lostSeconds = 0;
};

class Traffic {
public:
    /// A vehicle that has left the road.
    struct Departure {
        VehicleId vehicle;
        /// From a gridlock, and not at its goal.
        bool isByDecree = false;
    };
    /// Is asked when a vehicle has stopped at its goal. It gives another goal that can be reached, or none if
    /// the vehicle leaves the road there.
    using Attendant = std::function<std::optional<LanePoint>(VehicleId vehicle)>;

    /// The map must outlive it.
    Traffic(const RoadMap& map, Duration green, const Fleet& saved = {});

    /// The vehicle joins the road when there is a gap. There must be a way.
    void add(VehicleId id, Build build, Driver driver, LanePoint from, LanePoint goal);
    /// From that time to one step later. Returns who has left the road, which holds until the next step.
    std::span<const Departure> step(Time now, const Attendant& attendant = {});

    /// Drivers ask it for each turn from now on; with none, they plan on empty roads. It must outlive that.
    void guideBy(DrivePlanner* planner) { planner_ = planner; }
    /// Takes away those who wait to join the road, and from whom no way leads to their goal.
    std::vector<VehicleId> takeStranded();

    bool isEmpty() const { return count_ == 0; }
    RoadState& state() { return state_; }
    const RoadState& state() const { return state_; }
    Fleet save() const;
    RoadTally takeTally() { return std::exchange(tally_, {}); }
    void setTally(RoadTally tally) { tally_ = tally; }

    /// Those on the road.
    template <typename Visit>
    void forEachVehicle(Visit visit) const {
        state_.occupied.forEach([&](LaneId lane) {
            for (const Vehicle& vehicle : state_.lanes[lane].vehicles)
                visit(vehicle);
        });
    }

private:
    void aim(Vehicle& vehicle) const;
    void admit(Time now);
    bool join(LaneId id, Time now);
    void place(const Vehicle& vehicle, std::size_t position);
    void move(const Attendant& attendant);
    void letOff(LaneId id, const Attendant& attendant);
    void crossLine(LaneId id);
    void remove(LaneId id, std::size_t position, bool isByDecree);

    RoadState state_;
    DrivePlanner* planner_ = nullptr;
    LaneSet awaited_;
    /// On the road, or waiting to join it.
    std::size_t count_ = 0;
    /// Nobody joins while the vehicles on the road have this load.
    std::int64_t mostLoad_ = 0;
    std::int64_t load_ = 0;
    RoadTally tally_;

    // Scratch space for one step.
    std::vector<Vehicle> turned_;
    std::vector<Departure> departures_;
};

} // namespace workaday
