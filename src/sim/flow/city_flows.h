// The flow estimate of a city: everyone's usual trips, routed round after round, in the peak hour.
#pragma once

#include "sim/flow/usual_trips.h"
#include "traffic/flow/drive_planner.h"

namespace workaday {

/// It keeps numbers for each edge and lane, and nothing for any person.
class CityFlows {
public:
    static constexpr std::size_t kSlicesPerRound = 24;
    /// In a larger city each round takes the next so many, and lets them stand for everyone.
    static constexpr std::size_t kMostInRound = 12'000;

    enum class Scope { Driving, WalkingToo };

    CityFlows(std::shared_ptr<const World> world, Scope scope, FlowCounts driving = {});

    /// Any world of the same run. The counts stay.
    void moveTo(std::shared_ptr<const World> world);
    /// One slice.
    void step();

    const std::shared_ptr<const World>& world() const { return world_; }
    /// People an hour, both ways together, by EdgeId. Walkers take the shortest way however crowded it is.
    const FlowEstimator& walking() const { return walking_; }
    /// Vehicles an hour, by LaneId. It has no links in a city without roads.
    const FlowEstimator& driving() const { return driving_; }
    /// On the present times. There must be roads.
    DrivePlanner& planner() { return *planner_; }

    std::size_t bytes() const { return walking_.bytes() + driving_.bytes(); }

private:
    void addWalk(PlaceId from, PlaceId to, double trips);
    void addDrive(LanePoint from, LanePoint goal, double trips);
    void addThroughTraffic();

    std::shared_ptr<const World> world_;
    Scope scope_;
    FlowEstimator walking_;
    FlowEstimator driving_;
    std::unique_ptr<DrivePlanner> planner_;
    std::vector<UsualTrip> trips_;
};

} // namespace workaday
