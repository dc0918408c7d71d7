#include "citygen/lane_reach.h"

#include <ranges>

namespace workaday {
namespace {

using Links = IdVector<LaneId, std::vector<LaneId>>;

/// Depth first.
void visit(LaneId first, const Links& links, LaneFlags& areSeen, std::vector<LaneId>& finished) {
    if (std::exchange(areSeen[first], 1))
        return;
    for (std::vector<std::pair<LaneId, std::size_t>> path{{first, 0}}; !path.empty();) {
        auto& [lane, tried] = path.back();
        if (tried == links[lane].size()) {
            finished.push_back(lane);
            path.pop_back();
        } else if (const LaneId next = links[lane][tried++]; !std::exchange(areSeen[next], 1)) {
            path.emplace_back(next, 0);
        }
    }
}

} // namespace

LaneReach::LaneReach(const Roads& roads) : onward_(roads.lanes.size()), back_(roads.lanes.size()) {
    const auto join = [&](LaneId from, LaneId to) {
        if (roads.lanes[from].use == LaneUse::Open && roads.lanes[to].use == LaneUse::Open) {
            onward_[from].push_back(to);
            back_[to].push_back(from);
        }
    };
    for (const LaidTurn& turn : roads.turns)
        join(turn.from, turn.to);
    if (!roads.turns.empty())
        return;
    IdVector<RoadJunctionId, std::vector<LaneId>> leaving(roads.junctions.size());
    for (const LaneId lane : roads.lanes.ids())
        leaving[roads.lanes[lane].from].push_back(lane);
    for (const LaneId lane : roads.lanes.ids())
        for (const LaneId next : leaving[roads.lanes[lane].to])
            if (roads.lanes[next].to != roads.lanes[lane].from)
                join(lane, next);
}

/// Kosaraju's two searches.
std::vector<LaneId> LaneReach::core() const {
    LaneFlags areSeen(onward_.size());
    std::vector<LaneId> finished;
    for (const LaneId lane : onward_.ids())
        visit(lane, onward_, areSeen, finished);
    areSeen = LaneFlags(onward_.size());
    std::vector<LaneId> largest;
    for (const LaneId lane : std::views::reverse(finished)) {
        std::vector<LaneId> part;
        visit(lane, back_, areSeen, part);
        if (part.size() > std::max<std::size_t>(1, largest.size()))
            largest = std::move(part);
    }
    std::ranges::sort(largest);
    return largest;
}

LaneFlags LaneReach::spread(const std::vector<LaneId>& lanes, bool isOnward) const {
    LaneFlags areSeen(onward_.size());
    std::vector<LaneId> finished;
    for (const LaneId lane : lanes)
        visit(lane, isOnward ? onward_ : back_, areSeen, finished);
    return areSeen;
}

std::vector<LaneId> closeDeadEnds(Roads& roads) {
    const LaneReach reach(roads);
    std::vector<LaneId> core = reach.core();
    std::vector<LaneId> waysIn;
    std::vector<LaneId> waysOut;
    for (const LaneId lane : roads.lanes.ids()) {
        if (roads.isWayIn(lane))
            waysIn.push_back(lane);
        if (roads.isWayOut(lane))
            waysOut.push_back(lane);
    }
    const LaneFlags fromCore = reach.spread(core, true);
    const LaneFlags toCore = reach.spread(core, false);
    const LaneFlags fromOutside = reach.spread(waysIn, true);
    const LaneFlags toOutside = reach.spread(waysOut, false);
    for (const LaneId lane : roads.lanes.ids()) {
        const bool isUsable =
            (fromCore[lane] && (toCore[lane] || toOutside[lane])) || (fromOutside[lane] && toCore[lane]);
        if (!isUsable && roads.lanes[lane].use == LaneUse::Open)
            roads.lanes[lane].use = LaneUse::Closed;
    }
    return core;
}

} // namespace workaday
