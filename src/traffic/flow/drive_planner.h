// The quickest drives when lanes take the times that an estimate gives them.
#pragma once

#include "routing/roads/road_map.h"
#include "traffic/flow/flow_estimator.h"

namespace workaday {

/// Times are in seconds, and flows in vehicles an hour.
std::vector<FlowLink> flowLinksOf(const RoadNetwork& network);

/// It is for one thread, and refers to the map, which must outlive it.
class DrivePlanner {
public:
    explicit DrivePlanner(const RoadMap& map);

    /// One for each lane, and none less than on an empty road.
    void setTimes(const std::vector<double>& seconds);

    /// As RoadRouter's. All the ways to a goal are found when it is first asked for.
    TurnId nextTurn(LaneId from, LaneId goal);
    /// The lanes of one drive, the last first, which hold until the next. There must be a way.
    std::span<const LaneId> lanesBetween(LanePoint from, LanePoint goal);

private:
    struct Visit {
        std::uint64_t search = 0;
        /// To the lane's start.
        int milliseconds = 0;
        LaneId before;
    };

    const RoadMap& map_;
    IdVector<LaneId, int> laneMilliseconds_;
    /// Empty for a goal that has not been asked for.
    IdVector<LaneId, std::vector<std::uint8_t>> turnsTo_;

    // Scratch space.
    std::vector<std::uint16_t> seconds_;
    std::uint64_t search_ = 0;
    IdVector<LaneId, Visit> visits_;
    std::vector<std::tuple<int, int, LaneId>> frontier_;
    std::vector<LaneId> lanes_;
};

} // namespace workaday
