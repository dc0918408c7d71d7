#include "traffic/flow/drive_planner.h"

namespace workaday {
namespace {

// What gets through the junction at a lane's end, in vehicles an hour.
constexpr double kWithPriority = 900;
constexpr double kAtSignals = 500;
constexpr double kGivingWay = 350;
/// No driver reckons with more, and a drive's sum stays within 32 bits.
constexpr double kLongestSeconds = 900;

} // namespace

std::vector<FlowLink> flowLinksOf(const RoadNetwork& network) {
    std::vector<FlowLink> links;
    for (const RoadNetwork::Way& way : network.ways()) {
        int yielding = 0;
        for (std::size_t index = 0; index < way.turnCount; ++index)
            yielding += network.turns()[TurnId(way.firstTurn.index() + index)].yieldsTo != 0 ? 1 : 0;
        const double capacity = way.signalGroup >= 0           ? kAtSignals
                                : 2 * yielding > way.turnCount ? kGivingWay
                                                               : kWithPriority;
        // Lanes are short and their queues are at junctions, so at capacity one takes twice as long.
        links.push_back({.freeTime = way.length / way.speedLimit, .capacity = capacity, .alpha = 1});
    }
    return links;
}

DrivePlanner::DrivePlanner(const RoadMap& map)
    : map_(map), laneMilliseconds_(map.network.ways().size()), turnsTo_(laneMilliseconds_.size()),
      seconds_(turnsTo_.size()), visits_(turnsTo_.size()) {}

void DrivePlanner::setTimes(const std::vector<double>& seconds) {
    for (const LaneId lane : laneMilliseconds_.ids()) {
        laneMilliseconds_[lane] = static_cast<int>(1000 * std::min(seconds[lane.index()], kLongestSeconds));
        turnsTo_[lane].clear();
    }
}

TurnId DrivePlanner::nextTurn(LaneId from, LaneId goal) {
    std::vector<std::uint8_t>& turns = turnsTo_[goal];
    if (turns.empty()) {
        turns.assign(turnsTo_.size(), WaysTo::kNoWay);
        WaysTo{turns, seconds_}.find(map_.network, goal, laneMilliseconds_);
    }
    const std::uint8_t turn = turns[from.index()];
    return turn == WaysTo::kNoWay ? TurnId() : TurnId(map_.network.ways()[from].firstTurn.index() + turn);
}

/// A* (Hart, Nilsson and Raphael, 1968), with the time on empty roads as its bound.
std::span<const LaneId> DrivePlanner::lanesBetween(LanePoint from, LanePoint goal) {
    lanes_ = {goal.lane};
    if (RoadRouter::isAhead(from, goal))
        return lanes_;
    ++search_;
    frontier_.clear();
    const auto leave = [&](LaneId lane, int milliseconds) {
        const RoadNetwork::Way& way = map_.network.ways()[lane];
        for (std::size_t index = 0; index < way.turnCount; ++index) {
            const TurnId turn(way.firstTurn.index() + index);
            const LaneId next = map_.network.turns()[turn].to;
            const int reached = milliseconds + millisecondsIn(map_.network, turn, goal.lane);
            const bool isGoal = next == goal.lane;
            if ((visits_[next].search == search_ && visits_[next].milliseconds <= reached) ||
                !map_.network.ways()[next].isOpen || (!isGoal && !map_.router.nextTurn(next, goal.lane)))
                continue;
            visits_[next] = {search_, reached, lane};
            const int rest =
                isGoal ? 0 : laneMilliseconds_[next] + 1000 * map_.router.secondsBetween(next, goal.lane);
            frontier_.emplace_back(reached + rest, reached, next);
            std::ranges::push_heap(frontier_, std::greater());
        }
    };
    for (leave(from.lane, 0); std::get<LaneId>(frontier_.front()) != goal.lane;) {
        std::ranges::pop_heap(frontier_, std::greater());
        const auto [bound, reached, lane] = frontier_.back();
        frontier_.pop_back();
        if (reached == visits_[lane].milliseconds)
            leave(lane, reached + laneMilliseconds_[lane]);
    }
    do
        lanes_.push_back(visits_[lanes_.back()].before);
    while (lanes_.back() != from.lane);
    return lanes_;
}

} // namespace workaday
