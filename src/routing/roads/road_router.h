// The quickest drives on empty roads, from every lane to every other.
#pragma once

#include "base/time.h"
#include "routing/roads/road_network.h"

#include <memory>
#include <optional>

namespace workaday {

/// What a driver to that goal expects a turn to take.
int millisecondsIn(const RoadNetwork& network, TurnId turn, LaneId goal);

/// From each lane, the quickest way to the start of one goal.
struct WaysTo {
    static constexpr std::uint8_t kNoWay = 0xff;

    /// Counted from the lane's first.
    std::span<std::uint8_t> turns;
    /// From the lane's end.
    std::span<std::uint16_t> seconds;

    /// `turns` must all be kNoWay. `laneMilliseconds` is what each lane takes from end to end.
    void find(const RoadNetwork& network, LaneId goal, const IdVector<LaneId, int>& laneMilliseconds) const;
};

/// A table of the next turn, so that a vehicle needs to know only where it is going. Any thread may ask.
class RoadRouter {
public:
    /// It refers to the network, which must outlive it. It shares the table of an earlier router, if that has
    /// the same lanes.
    explicit RoadRouter(const RoadNetwork& network, const RoadRouter* earlier = nullptr);

    /// The turn to take at the end of a lane for the start of another, or round the block for its own. None
    /// if no way leads there.
    TurnId nextTurn(LaneId from, LaneId goal) const {
        const std::uint8_t turn = turns_[indexOf(from, goal)];
        return turn == WaysTo::kNoWay ? TurnId() : TurnId(network_.ways()[from].firstTurn.index() + turn);
    }
    /// From the end of the one to the start of the other, rounded down. There must be a way.
    int secondsBetween(LaneId from, LaneId goal) const { return seconds_[indexOf(from, goal)]; }
    /// Nothing, if it shares its table.
    std::size_t ownBytes() const { return ownBytes_; }

    static bool isAhead(LanePoint from, LanePoint goal) {
        return from.lane == goal.lane && from.offset <= goal.offset;
    }

    /// None if no way leads there.
    std::optional<Duration> timeBetween(LanePoint from, LanePoint goal) const;
    /// In order. There must be a way.
    std::vector<TurnId> turnsBetween(LanePoint from, LanePoint goal) const;

private:
    std::ptrdiff_t indexOf(LaneId from, LaneId goal) const {
        return static_cast<std::ptrdiff_t>(goal.index() * network_.ways().size() + from.index());
    }

    const RoadNetwork& network_;
    std::shared_ptr<std::uint8_t[]> turns_;
    std::shared_ptr<std::uint16_t[]> seconds_;
    std::size_t ownBytes_ = 0;
};

} // namespace workaday
