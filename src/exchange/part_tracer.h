// Draws the path of one part of a trip: a walk from its route, and a drive from its vehicle's samples.
#pragma once

#include "exchange/travels.h"

namespace workaday {

class PartTracer {
public:
    PartTracer(bool isDriven, Time start) : part_{.isDriven = isDriven}, start_(start) {}

    bool isDriven() const { return part_.isDriven; }

    /// From `time` on they follow the walk, which may have begun before.
    void walk(const Situation& situation, NodeId goal, Time time);
    void drive(const Sample& sample, const RoadNetwork& network);
    /// Brings the path up to that time, at which they stop. The world is that of the last walk or sample.
    void halt(Time time, const World& world);

    TripPart take() { return std::move(part_); }

private:
    struct Walking {
        Situation situation;
        NodeId goal;
        Time from;
    };

    void finishWalk(Time time, const World& world);
    void enterLane(RoadPosition position, const RoadNetwork& network);
    /// Adds the points of the way up to that offset on its lane.
    void advance(double offset);
    /// Shares the time out along the points that have been added since the last call.
    void reach(Time time);
    void add(Waypoint waypoint);

    TripPart part_;
    Time start_;
    std::optional<Walking> walking_;

    std::optional<Sample> latest_;
    /// The vehicle's lane, with the turn that leads to it.
    Polyline way_;
    double turnLength_ = 0;
    double along_ = 0;
    std::vector<Vec2> untimed_;
};

} // namespace workaday
