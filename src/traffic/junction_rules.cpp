#include "traffic/junction_rules.h"

namespace workaday {
namespace {

/// Slower than this, in metres a second, a vehicle counts as waiting and not as coming.
constexpr float kCreeping = 1;
/// Nobody enters a lane with someone on a crossing this near its start, in metres.
constexpr float kJustBeyond = 15;

float distanceToLine(const Vehicle& vehicle, const RoadState& state) {
    return state.network.ways()[vehicle.at.lane].length - vehicle.at.offset;
}

/// Until its tail has left the turn, in seconds.
float timeToClear(const Vehicle& vehicle, const RoadTurn& turn, const RoadState& state) {
    const float metres = distanceToLine(vehicle, state) + turn.length + vehicle.length;
    const float top = std::max(vehicle.speed, turn.speedLimit);
    const float gain = top - vehicle.speed;
    return (metres + gain * gain / (2 * vehicle.driver.acceleration)) / top;
}

bool hasWaitedLonger(const Vehicle& one, const Vehicle& other) {
    return std::pair(one.steps, one.at.lane) > std::pair(other.steps, other.at.lane);
}

/// Of those who stand at their lines, the higher road goes first and then whoever came first, so they cannot
/// all wait for each other.
bool mustWaitFor(const Vehicle& rival, const Vehicle& vehicle, const RoadState& state) {
    const RoadTurn& turn = state.network.turns()[vehicle.next];
    const RoadTurn& theirs = state.network.turns()[rival.next];
    const bool isHeldUpOtherwise =
        rival.refusal != VehicleState::Driving && rival.refusal != VehicleState::GivingWay;
    if ((turn.clashes & theirs.bit) == 0 || isHeldUpOtherwise)
        return false;
    const bool isWaiting = rival.speed < kCreeping && rival.refusal == VehicleState::GivingWay;
    if (isWaiting && rival.steps > kDriversPatience)
        return hasWaitedLonger(rival, vehicle);
    if (vehicle.steps > kDriversPatience || (turn.yieldsTo & theirs.bit) == 0)
        return false;
    if (isWaiting)
        return state.network.roads().lanes[rival.at.lane].rank >
                   state.network.roads().lanes[vehicle.at.lane].rank ||
               hasWaitedLonger(rival, vehicle);
    // The gap is good if the turn will be free again before the other needs it.
    const float untilAsking = distanceToLine(rival, state) - askingDistance(rival);
    return untilAsking < (timeToClear(vehicle, turn, state) + 0.5F * vehicle.driver.headway) * rival.speed;
}

/// The next place that comes free is for whoever has long waited for it, or a busier road would take them
/// all.
bool isExitFree(const Vehicle& vehicle, const RoadTurn& turn, const RoadState& state) {
    int wanted = RoadState::loadOf(vehicle);
    // With room for two, nobody is waiting for it.
    if (state.hasRoom(turn.to, wanted + RoadState::loadOf(kLongestVehicle + kLeastGap)))
        return true;
    for (const LaneId lane : state.network.arrivingAt(state.network.ways()[turn.from].junction))
        if (const Vehicle* rival = state.firstComer(lane); rival && rival->steps > kDriversPatience &&
                                                           state.network.turns()[rival->next].to == turn.to &&
                                                           hasWaitedLonger(*rival, vehicle))
            wanted += RoadState::loadOf(*rival);
    return state.hasRoom(turn.to, wanted);
}

bool isObstructed(const RoadTurn& turn, const RoadState& state, Time now) {
    for (const CrossingId crossing : turn.crossings)
        if (state.isInUse(crossing, now))
            return true;
    return state.lanes[turn.to].crossedUntil > now &&
           std::ranges::any_of(state.network.ways()[turn.to].crossings, [&](const auto& crossing) {
               return crossing.first < kJustBeyond && state.crossings[crossing.second].busyUntil > now;
           });
}

} // namespace

VehicleState refusalFor(const Vehicle& vehicle, const RoadState& state, Time now) {
    const RoadNetwork::Way& way = state.network.ways()[vehicle.at.lane];
    const RoadTurn& turn = state.network.turns()[vehicle.next];
    if (!isExitFree(vehicle, turn, state))
        return VehicleState::WaitingForExit;
    // Whoever has been waiting for a gap takes the amber.
    if (const Signal signal = signalOf(way, state.green, now);
        signal == Signal::Red || (signal == Signal::Amber &&
                                  (vehicle.speed >= kCreeping || vehicle.refusal != VehicleState::GivingWay)))
        return VehicleState::AtRedLight;
    if (isObstructed(turn, state, now))
        return VehicleState::Obstructed;
    if ((state.heldTurns[way.junction] & turn.clashes) != 0)
        return VehicleState::GivingWay;
    for (const LaneId lane : state.network.arrivingAt(way.junction))
        if (const Vehicle* rival = state.firstComer(lane);
            rival && signalOf(state.network.ways()[lane], state.green, now) != Signal::Red &&
            mustWaitFor(*rival, vehicle, state))
            return VehicleState::GivingWay;
    return VehicleState::Driving;
}

} // namespace workaday
