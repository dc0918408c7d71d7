// The quickest drives on empty roads, from every lane to every other.
#pragma once

#include "base/time.h"
#include "routing/roads/road_network.h"

#include <optional>

namespace workaday {

/// A table of the next turn, so that a vehicle needs to know only where it is going. Any thread may ask.
class RoadRouter {
public:
    /// It refers to the network, which must outlive it.
    explicit RoadRouter(const RoadNetwork& network);

    /// The turn to take at the end of a lane for the start of another, or round the block for its own. None
    /// if no way leads there.
    TurnId nextTurn(LaneId from, LaneId goal) const {
        const std::uint8_t turn = turns_[indexOf(from, goal)];
        return turn == kNoWay ? TurnId() : TurnId(network_.ways()[from].firstTurn.index() + turn);
    }
    static bool isAhead(LanePoint from, LanePoint goal) {
        return from.lane == goal.lane && from.offset <= goal.offset;
    }

    /// None if no way leads there.
    std::optional<Duration> timeBetween(LanePoint from, LanePoint goal) const;
    /// In order. There must be a way.
    std::vector<TurnId> turnsBetween(LanePoint from, LanePoint goal) const;

private:
    static constexpr std::uint8_t kNoWay = 0xff;

    std::size_t indexOf(LaneId from, LaneId goal) const {
        return goal.index() * network_.ways().size() + from.index();
    }
    void findWaysTo(LaneId goal, const IdVector<LaneId, std::vector<TurnId>>& turnsInto);

    const RoadNetwork& network_;
    /// Counted from the lane's first.
    std::vector<std::uint8_t> turns_;
    /// From the end of the one to the start of the other.
    std::vector<std::uint16_t> seconds_;
};

} // namespace workaday
