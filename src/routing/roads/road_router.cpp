#include "routing/roads/road_router.h"

#include "base/dice.h"
#include "base/threads.h"

#include <queue>

namespace workaday {
namespace {

// What drivers expect to lose, in seconds.
constexpr double kSlowingDown = 3;
constexpr double kGivingWay = 2;
constexpr double kAtSignals = 6;
/// Each goal adds up to this much to each turn, so that routes neither tie nor all take one street.
constexpr double kPerturbation = 0.5;

int millisecondsIn(const RoadTurn& turn, bool hasSignals, Dice dice) {
    return static_cast<int>(1000 * (turn.length / turn.speedLimit +
                                    (turn.kind == RoadTurn::Kind::Straight ? 0 : kSlowingDown) +
                                    (hasSignals           ? kAtSignals
                                     : turn.yieldsTo != 0 ? kGivingWay
                                                          : 0) +
                                    kPerturbation * dice.unit()));
}

} // namespace

RoadRouter::RoadRouter(const RoadNetwork& network)
    : network_(network), turns_(network.ways().size() * network.ways().size(), kNoWay),
      seconds_(turns_.size()) {
    IdVector<LaneId, std::vector<TurnId>> turnsInto(network.ways().size());
    for (const TurnId turn : network.turns().ids())
        turnsInto[network.turns()[turn].to].push_back(turn);
    shareOut(network.ways().size(), [&](std::size_t goal) { findWaysTo(LaneId(goal), turnsInto); });
}

/// Dijkstra's search, backward from the goal's start.
void RoadRouter::findWaysTo(LaneId goal, const IdVector<LaneId, std::vector<TurnId>>& turnsInto) {
    using Reached = std::pair<int, TurnId>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    const auto reachStartOf = [&](LaneId lane, int milliseconds) {
        for (const TurnId id : turnsInto[lane])
            if (const RoadTurn& turn = network_.turns()[id]; turns_[indexOf(turn.from, goal)] == kNoWay)
                frontier.emplace(milliseconds +
                                     millisecondsIn(turn, network_.ways()[turn.from].signalGroup >= 0,
                                                    {0, Purpose("turns"), id.index(), goal.index()}),
                                 id);
    };
    reachStartOf(goal, 0);
    while (!frontier.empty()) {
        const auto [milliseconds, turn] = frontier.top();
        frontier.pop();
        const LaneId lane = network_.turns()[turn].from;
        const RoadNetwork::Way& way = network_.ways()[lane];
        const std::size_t index = indexOf(lane, goal);
        if (turns_[index] != kNoWay)
            continue;
        turns_[index] = static_cast<std::uint8_t>(turn.index() - way.firstTurn.index());
        seconds_[index] = static_cast<std::uint16_t>(std::min(milliseconds / 1000, 0xffff));
        if (lane != goal)
            reachStartOf(lane, milliseconds + static_cast<int>(1000 * way.length / way.speedLimit));
    }
}

std::optional<Duration> RoadRouter::timeBetween(LanePoint from, LanePoint goal) const {
    const RoadNetwork::Way& first = network_.ways()[from.lane];
    if (isAhead(from, goal))
        return durationOf((goal.offset - from.offset) / first.speedLimit, kSecond);
    if (!nextTurn(from.lane, goal.lane))
        return std::nullopt;
    return seconds_[indexOf(from.lane, goal.lane)] * kSecond +
           durationOf((first.length - from.offset) / first.speedLimit +
                          goal.offset / network_.ways()[goal.lane].speedLimit,
                      kSecond);
}

std::vector<TurnId> RoadRouter::turnsBetween(LanePoint from, LanePoint goal) const {
    std::vector<TurnId> turns;
    while (!isAhead(from, goal))
        from = {network_.turns()[turns.emplace_back(nextTurn(from.lane, goal.lane))].to, 0};
    return turns;
}

} // namespace workaday
