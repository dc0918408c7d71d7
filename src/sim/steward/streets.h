// The steward's part in a city with roads: it steps the traffic, brings through traffic, and looks for
// collisions.
#pragma once

#include "sim/flow/city_flows.h"
#include "sim/steward/walks.h"
#include "traffic/sample.h"
#include "traffic/traffic.h"

namespace workaday {

class Streets {
public:
    Streets(const World& world, const Fleet& fleet);
    Streets(const Streets&) = delete;

    /// These streets as they are in the people's world, which has just taken the place of `earlier`.
    std::unique_ptr<Streets> carriedOver(const People& people, const World& earlier);
    Fleet save() const;

    /// At the start of a window, after a checkpoint or an input, when there are no timers.
    void reconsider(const Settlement& at);
    /// At the start of each window.
    void beginWindow(const Settlement& at);
    /// When its timer rings.
    void step(const Settlement& at);

    /// There must be a way.
    void add(const Settlement& at, VehicleId vehicle, LanePoint from, LanePoint goal);
    /// Sets the timer, if it is not set. Empty roads have none.
    void keepStepping(const Settlement& at);

    Walks& walks() { return walks_; }
    Traffic& traffic() { return traffic_; }
    const Traffic& traffic() const { return traffic_; }

    void startSampling() { sampler_.emplace(); }
    /// Of the last window.
    std::span<const Sample> samples() const { return samples_; }

private:
    void guideDrivers(const Settlement& at);
    void seeOff(const Settlement& at, Traffic::Departure departure);
    void bringPasser(const Settlement& at, std::size_t slot, bool isUnderWay);
    void reportCollisions(const Settlement& at);

    Traffic traffic_;
    Walks walks_;
    /// While it guides the drivers.
    std::optional<CityFlows> flows_;
    /// What that goes on from, until the first window.
    FlowCounts savedFlows_;
    std::vector<LaneId> waysIn_;
    std::vector<LaneId> waysOut_;
    bool isTimerSet_ = false;
    std::optional<Sampler> sampler_;
    std::vector<Sample> samples_;
    /// Those whom an edit has taken off the road since the last window.
    std::vector<VehicleId> lifted_;
    std::vector<Body> bodies_;
    /// Those of the last step, so that one that lasts counts once.
    std::vector<Collision> collisions_;
};

} // namespace workaday
