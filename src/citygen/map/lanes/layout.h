// The junctions, lanes and turns that a plan of links gives.
#pragma once

#include "city/roads.h"
#include "citygen/map/lanes/link_plan.h"
#include "scenario/scenario.h"

namespace workaday {

struct Layout {
    Roads roads;
    IdVector<LaneId, Heading> headings;
    /// One of each junction's.
    IdVector<RoadJunctionId, JointId> joints;
};

/// Throws InputError if there are far too many lanes.
Layout layOut(const LinkPlan& plan, const TrafficSettings& settings);

/// Throws InputError if a city cannot have that many.
void checkLaneCount(std::size_t lanes);

/// Its turns: from each lane, the shortest way that is allowed to each lane that leaves its junction.
void layTurns(const LinkPlan& plan, Layout& layout);

} // namespace workaday
