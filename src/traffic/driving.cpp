#include "traffic/driving.h"

#include "traffic/crossing_rules.h"
#include "traffic/junction_rules.h"

namespace workaday {
namespace {

/// Drivers stop this far before a line, in metres.
constexpr float kShortOfLine = 0.3F;
/// Losing this much speed in a step lights the brake lights.
constexpr float kNoticeable = 0.3F;
constexpr int kStepsEntering = 4;

using enum VehicleState;

/// One driver's look ahead. The speed starts at what they would like, and each thing that they see may lower
/// it.
class Lookout {
public:
    Lookout(Vehicle& vehicle, RoadState& state, Time now)
        : vehicle_(vehicle), state_(state), way_(state.network.ways()[vehicle.at.lane]), now_(now),
          toLine_(way_.length - vehicle.at.offset) {
        const float wanted = way_.speedLimit * vehicle.driver.haste;
        const float reached = vehicle.speed + vehicle.driver.acceleration * kStepSeconds;
        speed_ = std::min(reached, std::max(wanted, vehicle.speed - kBraking * kStepSeconds));
        reason_ = reached < wanted ? Accelerating : Driving;
    }

    /// `metres` are from the front to the leader's tail.
    void follow(float metres, const Vehicle& leader) {
        const float gap = metres - kLeastGap;
        if (gap < speed_ * (speed_ / (2 * kBraking) + vehicle_.driver.headway))
            limit(safeSpeed(gap, leader.speed, vehicle_.driver.headway), Following);
    }

    /// Those who have left a lane by any turn are in the way until they are clear of the junction.
    void followDeparted(LaneId from, float pastLine) {
        const RoadNetwork::Way& way = state_.network.ways()[from];
        for (std::size_t index = 0; index < way.turnCount; ++index) {
            const TurnId id(way.firstTurn.index() + index);
            const RoadTurn& turn = state_.network.turns()[id];
            const std::vector<Vehicle>& beyond = state_.lanes[turn.to].vehicles;
            for (auto other = beyond.end(); other != beyond.begin() && (--other)->at.via == id;)
                if (turn.length + other->at.offset > pastLine && &*other != &vehicle_)
                    follow(turn.length + other->tail() - pastLine, *other);
        }
    }

    void finishTurn() {
        const RoadTurn& turn = state_.network.turns()[vehicle_.at.via];
        if (state_.lanes[turn.from].departing > 1)
            followDeparted(turn.from, turn.length + vehicle_.at.offset);
        if (turn.kind != RoadTurn::Kind::Straight && vehicle_.at.offset < 0) {
            limit(turn.speedLimit, Turning);
            reason_ = reason_ == Accelerating ? Turning : reason_;
        }
    }

    /// `start` is how far ahead the lane begins.
    void watchForPeople(LaneId lane, float start) {
        for (const auto& [offset, id] : state_.network.ways()[lane].crossings) {
            const float room = start + offset - kCrossingReach;
            const RoadState::CrossingState& crossing = state_.crossings[id];
            // Whoever holds a turn keeps going for those who only wait, or the junction could lock.
            const bool isCourteous = crossing.wantedUntil > now_ && !vehicle_.isLetIn && !vehicle_.at.via &&
                                     room >= stoppingDistance(vehicle_.speed - kBraking * kStepSeconds);
            if (room >= 0 && (crossing.busyUntil > now_ || isCourteous))
                stopIn(room - kShortOfLine, Obstructed);
        }
    }

    /// `mayAsk` if all ahead of them on the lane have been let in.
    void approachEnd(bool mayAsk) {
        if (way_.isWayOut) {
            reason_ = reason_ <= Driving ? Leaving : reason_;
            return;
        }
        if (!vehicle_.next)
            return stopIn(vehicle_.goal.offset - vehicle_.at.offset, Parking);
        if (toLine_ > askingDistance(vehicle_) && !vehicle_.isLetIn)
            return;
        if (!vehicle_.isLetIn && mayAsk) {
            vehicle_.refusal = refusalFor(vehicle_, state_, now_);
            if (vehicle_.refusal == Driving)
                state_.letIn(vehicle_);
        }
        if (vehicle_.isLetIn)
            return lookThroughJunction();
        const bool hasReason = vehicle_.refusal != Driving && vehicle_.speed < way_.speedLimit / 2;
        stopIn(toLine_ - kShortOfLine, hasReason ? vehicle_.refusal : Approaching);
    }

    void conclude() {
        const bool stands = speed_ < kStanding;
        const bool isEntering = vehicle_.state == Entering && vehicle_.steps < kStepsEntering;
        const VehicleState state = isEntering                       ? Entering
                                   : stands && reason_ == Following ? WaitingForVehicle
                                                                    : reason_;
        if (!isEntering && (vehicle_.state == Entering || (state == Parking) != (vehicle_.state == Parking)))
            vehicle_.steps = 0;
        vehicle_.state = state;
        vehicle_.isBraking = stands || speed_ < vehicle_.speed - kNoticeable;
        vehicle_.nextSpeed = speed_;
    }

private:
    void limit(float speed, VehicleState reason) {
        if (speed < speed_) {
            speed_ = speed;
            reason_ = reason;
        }
    }

    void stopIn(float metres, VehicleState reason) {
        if (metres < stoppingDistance(speed_))
            limit(speedToStopIn(metres), reason);
    }

    void lookThroughJunction() {
        const RoadTurn& turn = state_.network.turns()[vehicle_.next];
        if (turn.kind != RoadTurn::Kind::Straight || turn.speedLimit < way_.speedLimit) {
            const float room = std::max(0.0F, toLine_ - speed_ * kStepSeconds);
            limit(std::sqrt(turn.speedLimit * turn.speedLimit + kBraking * room), SlowingForTurn);
        }
        const float start = toLine_ + turn.length;
        const RoadState::LaneState& beyond = state_.lanes[turn.to];
        if (!beyond.vehicles.empty())
            follow(start + beyond.vehicles.back().tail(), beyond.vehicles.back());
        if (beyond.crossedUntil > now_)
            watchForPeople(turn.to, start);
        const RoadNetwork::Way& next = state_.network.ways()[turn.to];
        if (next.isWayOut)
            return;
        if (turn.to == vehicle_.goal.lane)
            stopIn(start + vehicle_.goal.offset, Parking);
        else
            stopIn(start + next.length - kShortOfLine, Approaching);
    }

    Vehicle& vehicle_;
    RoadState& state_;
    const RoadNetwork::Way& way_;
    Time now_;
    float toLine_;
    float speed_;
    VehicleState reason_;
};

void chooseSpeedsOn(LaneId id, RoadState& state, Time now) {
    RoadState::LaneState& lane = state.lanes[id];
    const Vehicle* leader = nullptr;
    for (Vehicle& vehicle : lane.vehicles) {
        Lookout lookout(vehicle, state, now);
        if (leader)
            lookout.follow(leader->tail() - vehicle.at.offset, *leader);
        else if (lane.departing > 0)
            lookout.followDeparted(id, vehicle.at.offset - state.network.ways()[id].length);
        if (vehicle.at.via)
            lookout.finishTurn();
        if (lane.crossedUntil > now)
            lookout.watchForPeople(id, -vehicle.at.offset);
        lookout.approachEnd(!leader || leader->isLetIn);
        lookout.conclude();
        leader = &vehicle;
    }
}

} // namespace

void chooseSpeeds(RoadState& state, Time now) {
    state.occupied.forEach([&](LaneId lane) { chooseSpeedsOn(lane, state, now); });
}

} // namespace workaday
