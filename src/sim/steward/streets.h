// The steward's part in a city with roads: it steps the traffic, brings through traffic, and looks for
// collisions.
#pragma once

#include "sim/steward/walks.h"
#include "traffic/sample.h"
#include "traffic/traffic.h"

namespace workaday {

class Streets {
public:
    Streets(const World& world, const Fleet& fleet);
    Streets(const Streets&) = delete;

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
    void bringPasser(const Settlement& at, std::size_t slot, bool isUnderWay);
    void reportCollisions(const Settlement& at);

    Traffic traffic_;
    Walks walks_;
    std::vector<LaneId> waysIn_;
    std::vector<LaneId> waysOut_;
    bool isTimerSet_ = false;
    std::optional<Sampler> sampler_;
    std::vector<Sample> samples_;
    std::vector<Body> bodies_;
    /// Those of the last step, so that one that lasts counts once.
    std::vector<Collision> collisions_;
};

} // namespace workaday
