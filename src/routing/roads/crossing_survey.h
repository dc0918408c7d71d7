// Finds what each crossing of the walking graph crosses, in a network whose turns are known.
#pragma once

#include "base/box_grid.h"
#include "routing/roads/road_network.h"

namespace workaday {

class CrossingSurvey {
public:
    CrossingSurvey(RoadNetwork& network, const WalkGraph& walks)
        : network_(network), roads_(network.roads()), walks_(walks) {}

    void make();

private:
    // Where streets meet at right angles, it follows from directions.
    void findBySight(RoadCrossing& crossing, Vec2 a, Vec2 b) const;
    RoadJunctionId junctionWithMouthAt(Vec2 point) const;

    // On a map, it is whatever a vehicle could touch someone from.
    void indexRoads();
    void findByTouch(RoadCrossing& crossing, Vec2 a, Vec2 b) const;
    void touchLane(RoadCrossing& crossing, LaneId lane, const OrientedBox& walk) const;

    RoadNetwork& network_;
    const Roads& roads_;
    const WalkGraph& walks_;
    BoxGrid lanes_{40};
    BoxGrid turns_{40};
};

} // namespace workaday
