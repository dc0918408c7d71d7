#include "traffic/gridlock.h"

#include <map>

namespace workaday {
namespace {

// In steps.
constexpr int kBeforeDetour = 20;
constexpr int kBeforeRemoval = 240;

bool takeDetour(Vehicle& vehicle, const RoadState& state) {
    const RoadNetwork::Way& way = state.network.ways()[vehicle.at.lane];
    for (std::size_t index = 0; index < way.turnCount && vehicle.steps >= kBeforeDetour; ++index) {
        const TurnId turn(way.firstTurn.index() + index);
        if (const LaneId lane = state.network.turns()[turn].to;
            turn != vehicle.next && state.network.ways()[lane].isOpen &&
            state.hasRoom(lane, 2 * RoadState::loadOf(vehicle)) &&
            state.router.timeBetween({lane, 0}, vehicle.goal)) {
            vehicle.next = turn;
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<LaneId> loosenGridlock(RoadState& state) {
    std::map<LaneId, LaneId> waitsFor;
    state.occupied.forEach([&](LaneId lane) {
        if (const Vehicle& first = state.lanes[lane].vehicles.front();
            first.next && first.refusal == VehicleState::WaitingForExit && first.steps > 0)
            waitsFor[lane] = state.network.turns()[first.next].to;
    });
    const auto firstOn = [&](LaneId lane) -> Vehicle& { return state.lanes[lane].vehicles.front(); };
    std::vector<LaneId> hopeless;
    while (!waitsFor.empty()) {
        std::vector<LaneId> chain;
        LaneId lane = waitsFor.begin()->first;
        while (const auto link = waitsFor.extract(lane)) {
            chain.push_back(lane);
            lane = link.mapped();
        }
        const std::span ring(std::ranges::find(chain, lane), chain.end());
        if (ring.empty() ||
            std::ranges::any_of(ring, [&](LaneId one) { return takeDetour(firstOn(one), state); }))
            continue;
        if (const LaneId longest = std::ranges::max(ring, {}, [&](LaneId one) { return firstOn(one).steps; });
            firstOn(longest).steps >= kBeforeRemoval)
            hopeless.push_back(longest);
    }
    return hopeless;
}

} // namespace workaday
