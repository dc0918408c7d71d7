#include "routing/roads/road_router.h"

#include "base/dice.h"
#include "base/threads.h"

#include <bit>

namespace workaday {
namespace {

// What drivers expect to lose, in seconds.
constexpr double kSlowingDown = 3;
constexpr double kGivingWay = 2;
constexpr double kAtSignals = 6;
/// Each goal adds up to this much to each turn, so that routes neither tie nor all take one street.
constexpr double kPerturbation = 0.5;

} // namespace

int millisecondsIn(const RoadNetwork& network, TurnId turn, LaneId goal) {
    const RoadTurn& way = network.turns()[turn];
    const double waiting = network.ways()[way.from].signalGroup >= 0 ? kAtSignals
                           : way.yieldsTo != 0                       ? kGivingWay
                                                                     : 0;
    return static_cast<int>(
        1000 * (way.length / way.speedLimit + (way.kind == RoadTurn::Kind::Straight ? 0 : kSlowingDown) +
                waiting + kPerturbation * Dice(0, Purpose("turns"), turn.index(), goal.index()).unit()));
}

/// Dijkstra's search, backward from the goal's start. No lane is quicker than a bucket is wide, so those in
/// one bucket cannot better each other, and need no order (Dinitz).
void WaysTo::find(const RoadNetwork& network, LaneId goal,
                  const IdVector<LaneId, int>& laneMilliseconds) const {
    // The time, and then the turn, in one number.
    constexpr int kTurnBits = 16;
    IdVector<LaneId, std::uint64_t> best(turns.size(), std::numeric_limits<std::uint64_t>::max());
    const int bucketBits =
        std::bit_width(static_cast<unsigned>(std::max(1, std::ranges::min(laneMilliseconds)))) - 1;
    // Each bucket is a chain of entries, by one more than their index.
    std::vector<std::uint32_t> buckets;
    std::vector<std::pair<LaneId, std::uint32_t>> entries;
    entries.reserve(2 * turns.size());
    const auto reachStartOf = [&](LaneId lane, int milliseconds) {
        for (const TurnId turn : network.turnsInto(lane)) {
            const LaneId from = network.turns()[turn].from;
            if (best[from] >> kTurnBits < static_cast<std::uint64_t>(milliseconds))
                continue;
            const auto time = static_cast<std::uint64_t>(milliseconds) + millisecondsIn(network, turn, goal);
            if ((time << kTurnBits | turn.index()) >= best[from])
                continue;
            best[from] = time << kTurnBits | turn.index();
            const std::size_t bucket = time >> bucketBits;
            if (bucket >= buckets.size())
                buckets.resize(2 * bucket + 1);
            entries.emplace_back(from, buckets[bucket]);
            buckets[bucket] = static_cast<std::uint32_t>(entries.size());
        }
    };
    reachStartOf(goal, 0);
    for (std::size_t bucket = 0; bucket != buckets.size();) {
        if (buckets[bucket] == 0) {
            ++bucket;
            continue;
        }
        const auto [lane, next] = entries[buckets[bucket] - 1];
        buckets[bucket] = next;
        if (turns[lane.index()] != kNoWay)
            continue;
        const auto milliseconds = static_cast<int>(best[lane] >> kTurnBits);
        turns[lane.index()] = static_cast<std::uint8_t>(best[lane] % (1U << kTurnBits) -
                                                        network.ways()[lane].firstTurn.index());
        seconds[lane.index()] = static_cast<std::uint16_t>(std::min(milliseconds / 1000, 0xffff));
        if (lane != goal)
            reachStartOf(lane, milliseconds + laneMilliseconds[lane]);
    }
}

RoadRouter::RoadRouter(const RoadNetwork& network, const RoadRouter* earlier) : network_(network) {
    if (earlier && earlier->network_.roads().lanes == network.roads().lanes &&
        earlier->network_.roads().junctions == network.roads().junctions &&
        earlier->network_.roads().turns == network.roads().turns) {
        turns_ = earlier->turns_;
        seconds_ = earlier->seconds_;
        return;
    }
    const std::size_t lanes = network.ways().size();
    turns_ = std::make_shared<std::uint8_t[]>(lanes * lanes, WaysTo::kNoWay);
    seconds_ = std::make_shared<std::uint16_t[]>(lanes * lanes);
    ownBytes_ = 3 * lanes * lanes;
    IdVector<LaneId, int> laneMilliseconds;
    for (const RoadNetwork::Way& way : network.ways())
        laneMilliseconds.add(static_cast<int>(1000 * way.length / way.speedLimit));
    shareOut(lanes, [&](std::size_t goal) {
        WaysTo{{turns_.get() + goal * lanes, lanes}, {seconds_.get() + goal * lanes, lanes}}.find(
            network, LaneId(goal), laneMilliseconds);
    });
}

std::optional<Duration> RoadRouter::timeBetween(LanePoint from, LanePoint goal) const {
    const RoadNetwork::Way& first = network_.ways()[from.lane];
    if (isAhead(from, goal))
        return durationOf((goal.offset - from.offset) / first.speedLimit, kSecond);
    if (!nextTurn(from.lane, goal.lane))
        return std::nullopt;
    return secondsBetween(from.lane, goal.lane) * kSecond +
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
