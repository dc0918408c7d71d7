// All that is worked out once from a city's roads.
#pragma once

#include "routing/roads/road_router.h"

namespace workaday {

/// It refers to the roads, which must outlive it.
struct RoadMap {
    RoadMap(const Roads& roads, const WalkGraph& walks, const RoadMap* earlier = nullptr)
        : network(roads, walks), router(network, earlier ? &earlier->router : nullptr) {}
    RoadMap(const RoadMap&) = delete;

    RoadNetwork network;
    RoadRouter router;
};

} // namespace workaday
