// Which open lanes lead to which.
#pragma once

#include "city/roads.h"

namespace workaday {

using LaneFlags = IdVector<LaneId, char>;

class LaneReach {
public:
    explicit LaneReach(const Roads& roads);

    /// The largest set of lanes that all lead to each other, in order. Empty if none leads round.
    std::vector<LaneId> core() const;
    /// All that the lanes lead to, or else all that lead to them.
    LaneFlags spread(const std::vector<LaneId>& lanes, bool isOnward) const;
    const std::vector<LaneId>& onwardFrom(LaneId lane) const { return onward_[lane]; }

private:
    IdVector<LaneId, std::vector<LaneId>> onward_;
    IdVector<LaneId, std::vector<LaneId>> back_;
};

/// Closes each lane that cannot be driven both to and from. Returns the core.
std::vector<LaneId> closeDeadEnds(Roads& roads);

} // namespace workaday
