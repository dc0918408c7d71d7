// The quickest ways between the floors of a tower.
#pragma once

#include "scenario/floor_graph.h"

#include <functional>
#include <span>

namespace workaday {

/// From closing its doors to opening them.
Duration liftRunOf(int floors, const Connector& lift, const TowerDesign& design);

/// Its times are in seconds, as people reckon them: with the usual wait for a lift, and their dislike of
/// stairs. It never changes, so any thread may ask.
class FloorRouter {
public:
    /// A ride on one connector.
    struct Hop {
        ConnectorId connector;
        int floor = 0;
    };

    /// Every plate of the graph must be joined to every other.
    FloorRouter(FloorGraph graph, const Scenario& scenario, DesignId design);

    const FloorGraph& graph() const { return graph_; }

    double secondsBetween(Perch from, Perch to) const;
    /// The first of the way to another plate. `delayOf` gives what the crowd at a connector adds just now.
    /// Each hop ends nearer the goal, whatever the delays.
    Hop firstHop(Perch from, Perch to, const std::function<double(ConnectorId)>& delayOf) const;

private:
    struct Pace {
        float boarding = 0;
        float perFloor = 0;
        float perStop = 0;
    };

    std::span<const float> secondsTo(PlateId goal) const {
        return std::span(seconds_).subspan(goal.index() * graph_.plateLimit(), graph_.plateLimit());
    }
    static bool sweep(const FloorGraph::Line& line, Pace pace, bool isGoingUp, std::span<float> seconds);

    FloorGraph graph_;
    double secondsPerTile_;
    IdVector<ConnectorId, Pace> paces_;
    /// For each goal, from each plate.
    std::vector<float> seconds_;
};

} // namespace workaday
