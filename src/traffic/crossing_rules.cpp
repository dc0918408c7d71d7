#include "traffic/crossing_rules.h"

#include "traffic/driving.h"

namespace workaday {
namespace {

/// After this long where there is no zebra, drivers let people over.
constexpr Duration kWalkersPatience = 20 * kSecond;
constexpr int kStepsBeforeLetThrough = 20;
constexpr int kStepsBeforeLetOver = 60;
/// This many vehicles on a lane, slower than this in metres a second, are a queue.
constexpr std::size_t kQueue = 3;
constexpr float kQueueSpeed = 7;
/// A gap is safe if it is this much longer than the crossing takes, in seconds.
constexpr float kSpare = 1;

/// Of several, the last counts.
enum class Verdict { Go, Insist, Wait };

Verdict atJunction(const RoadCrossing::Mouth& mouth, bool isZebra, Duration waited, float seconds,
                   const RoadState& state, Time now) {
    const Signal signal =
        mouth.arriving ? signalOf(state.network.ways()[mouth.arriving], state.green, now) : Signal::None;
    if (signal == Signal::Green || signal == Signal::Amber)
        return Verdict::Wait;
    const bool hasRightOfWay = isZebra || signal == Signal::Red || waited >= kWalkersPatience;
    for (const LaneId lane : state.network.arrivingAt(mouth.junction)) {
        const Vehicle* comer = state.firstComer(lane);
        if (!comer || (state.network.turns()[comer->next].bit & mouth.turns) == 0)
            continue;
        // Or a stream of people would shut the road: they let a driver through who has waited, and the queue
        // behind.
        const RoadState::LaneState& queue = state.lanes[lane];
        const bool isOverdue =
            comer->steps > kStepsBeforeLetThrough &&
            (comer->refusal == VehicleState::Obstructed || comer->refusal == VehicleState::GivingWay);
        const bool isMovingOff = waited < kWalkersPatience && queue.vehicles.size() >= kQueue &&
                                 comer->speed < kQueueSpeed &&
                                 (queue.departing > 0 || queue.vehicles.front().isLetIn);
        const bool isComing = state.network.ways()[lane].length - comer->at.offset < comer->speed * seconds;
        if (isOverdue || isMovingOff || (isComing && !hasRightOfWay))
            return Verdict::Wait;
    }
    if ((state.heldTurns[mouth.junction] & mouth.turns) == 0)
        return Verdict::Go;
    return hasRightOfWay ? Verdict::Insist : Verdict::Wait;
}

Verdict overLanes(const RoadCrossing& crossing, Duration waited, float seconds, const RoadState& state) {
    const bool hasRightOfWay = crossing.isZebra || waited >= kWalkersPatience;
    bool isClear = true;
    for (const LanePoint& point : crossing.points) {
        const RoadState::LaneState& lane = state.lanes[point.lane];
        isClear = isClear && (lane.promised == 0 || point.offset > kSeenInTime);
        for (const Vehicle& vehicle : lane.vehicles) {
            const float room = point.offset - kCrossingReach - vehicle.at.offset;
            if (vehicle.tail() > point.offset + kCrossingReach)
                continue;
            // Holding up the other lane for one that stands in the way could lock both.
            if (room < 0 && vehicle.speed < kStanding)
                return Verdict::Wait;
            // Or a stream of people would shut the road, as would those who wait for a vehicle that is stuck
            // behind this one.
            if (room < kLeastGap && vehicle.state == VehicleState::Obstructed &&
                vehicle.steps > kStepsBeforeLetOver)
                return Verdict::Wait;
            isClear = isClear && room >= std::max(stoppingDistance(vehicle.speed) - 0.5F,
                                                  hasRightOfWay ? 0 : vehicle.speed * seconds);
        }
    }
    return isClear ? Verdict::Go : hasRightOfWay ? Verdict::Insist : Verdict::Wait;
}

void watch(const RoadCrossing& crossing, Time until, RoadState& state) {
    for (const LanePoint& point : crossing.points)
        state.lanes[point.lane].crossedUntil = std::max(state.lanes[point.lane].crossedUntil, until);
}

} // namespace

bool askToCross(CrossingId id, Duration waited, Duration toCross, RoadState& state, Time now) {
    const RoadCrossing& crossing = state.network.crossings()[id];
    const float seconds = static_cast<float>(countOf(toCross, kSecond)) + kSpare;
    Verdict verdict = overLanes(crossing, waited, seconds, state);
    for (const RoadCrossing::Mouth& mouth : crossing.mouths)
        verdict = std::max(verdict, atJunction(mouth, crossing.isZebra, waited, seconds, state, now));
    if (verdict == Verdict::Insist) {
        const Time until = state.crossings[id].wantedUntil = floorTo(now, kTrafficStep) + Duration(1);
        watch(crossing, until, state);
    }
    return verdict == Verdict::Go;
}

void occupy(CrossingId crossing, Time until, RoadState& state) {
    state.crossings[crossing].busyUntil = std::max(state.crossings[crossing].busyUntil, until);
    watch(state.network.crossings()[crossing], until, state);
}

} // namespace workaday
