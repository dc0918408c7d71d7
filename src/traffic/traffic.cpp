#include "traffic/traffic.h"

#include "traffic/crossing_rules.h"
#include "traffic/driving.h"
#include "traffic/flow/drive_planner.h"
#include "traffic/gridlock.h"

namespace workaday {
namespace {

/// Past this share of the lanes' length, more vehicles would only slow the rest.
constexpr double kMostFill = 0.15;
constexpr int kStepsParking = 4;
constexpr Duration kBetweenGridlockSearches = 10 * kSecond;

} // namespace

Traffic::Traffic(const RoadMap& map, Duration green, const Fleet& saved)
    : state_(map, green), count_(saved.driving.size() + saved.joining.size()) {
    for (const RoadNetwork::Way& way : map.network.ways())
        mostLoad_ += way.isOpen ? static_cast<std::int64_t>(kMostFill * RoadState::loadOf(way.length)) : 0;
    mostLoad_ = std::max<std::int64_t>(1, mostLoad_);
    for (Vehicle vehicle : saved.driving) {
        if (vehicle.isLetIn)
            state_.letIn(vehicle);
        if (vehicle.at.via) {
            state_.hold(vehicle.at.via);
            ++state_.lanes[map.network.turns()[vehicle.at.via].from].departing;
        }
        place(vehicle, state_.lanes[vehicle.at.lane].vehicles.size());
    }
    for (const Vehicle& vehicle : saved.joining) {
        state_.lanes[vehicle.at.lane].joining.push_back(vehicle);
        awaited_.insert(vehicle.at.lane);
    }
}

Fleet Traffic::save() const {
    Fleet saved;
    for (const RoadState::LaneState& lane : state_.lanes) {
        saved.driving.insert(saved.driving.end(), lane.vehicles.begin(), lane.vehicles.end());
        saved.joining.insert(saved.joining.end(), lane.joining.begin(), lane.joining.end());
    }
    return saved;
}

void Traffic::add(VehicleId id, Build build, Driver driver, LanePoint from, LanePoint goal) {
    Vehicle vehicle{.id = id,
                    .at = {from.lane, {}, from.offset},
                    .length = build.length,
                    .width = build.width,
                    .driver = driver,
                    .goal = goal};
    aim(vehicle);
    state_.lanes[from.lane].joining.push_back(vehicle);
    awaited_.insert(from.lane);
    ++count_;
}

std::vector<VehicleId> Traffic::takeStranded() {
    std::vector<VehicleId> stranded;
    awaited_.forEach([&](LaneId lane) {
        std::deque<Vehicle>& joining = state_.lanes[lane].joining;
        count_ -= std::erase_if(joining, [&](const Vehicle& vehicle) {
            const bool hasWay = state_.network.roads().lanes[lane].use != LaneUse::Gone &&
                                state_.router.timeBetween({lane, vehicle.at.offset}, vehicle.goal);
            if (!hasWay)
                stranded.push_back(vehicle.id);
            return !hasWay;
        });
        if (joining.empty())
            awaited_.erase(lane);
    });
    return stranded;
}

void Traffic::aim(Vehicle& vehicle) const {
    const bool isThere = RoadRouter::isAhead({vehicle.at.lane, vehicle.at.offset}, vehicle.goal);
    vehicle.next = isThere    ? TurnId()
                   : planner_ ? planner_->nextTurn(vehicle.at.lane, vehicle.goal.lane)
                              : state_.router.nextTurn(vehicle.at.lane, vehicle.goal.lane);
    vehicle.isLetIn = false;
    vehicle.refusal = VehicleState::Driving;
}

std::span<const Traffic::Departure> Traffic::step(Time now, const Attendant& attendant) {
    departures_.clear();
    if (now == floorTo(now, kBetweenGridlockSearches))
        for (const LaneId lane : loosenGridlock(state_))
            remove(lane, 0, true);
    admit(now);
    chooseSpeeds(state_, now);
    move(attendant);
    for (const Vehicle& vehicle : turned_) {
        state_.lanes[vehicle.at.lane].vehicles.push_back(vehicle);
        state_.occupied.insert(vehicle.at.lane);
    }
    turned_.clear();
    return departures_;
}

/// When room is short, the lanes take turns at coming first.
void Traffic::admit(Time now) {
    const auto admitOn = [&](LaneId lane) {
        if (load_ < mostLoad_ && join(lane, now) && state_.lanes[lane].joining.empty())
            awaited_.erase(lane);
    };
    if (2 * load_ < mostLoad_)
        return awaited_.forEach(admitOn);
    const LaneId first(scatter(static_cast<std::uint64_t>(now.time_since_epoch().count())) %
                       state_.lanes.size());
    for (const bool isFromFirst : {true, false})
        awaited_.forEach([&](LaneId lane) {
            if ((lane >= first) == isFromFirst)
                admitOn(lane);
        });
}

/// Whoever joins leaves room for one more, so that a ring of lanes cannot be filled from the kerb.
bool Traffic::join(LaneId id, Time now) {
    RoadState::LaneState& lane = state_.lanes[id];
    Vehicle& vehicle = lane.joining.front();
    if ((lane.load > 0 && !state_.hasRoom(id, 2 * RoadState::loadOf(vehicle))) ||
        (lane.promised > 0 && vehicle.tail() < kSeenInTime))
        return false;
    for (const auto& [offset, crossing] : state_.network.ways()[id].crossings)
        if (state_.isInUse(crossing, now) && offset > vehicle.tail() - kCrossingReach &&
            offset < vehicle.at.offset + kCrossingReach)
            return false;
    const auto behind = std::ranges::find_if(
        lane.vehicles, [&](const Vehicle& other) { return other.at.offset < vehicle.at.offset; });
    if (behind != lane.vehicles.end() &&
        (behind->isLetIn || vehicle.tail() - behind->at.offset < kLeastGap + stoppingDistance(behind->speed) +
                                                                     behind->speed * behind->driver.headway))
        return false;
    const bool isFirst = behind == lane.vehicles.begin();
    const float room = isFirst ? state_.network.ways()[id].length - vehicle.at.offset
                               : std::prev(behind)->tail() - vehicle.at.offset;
    if (isFirst ? lane.departing > 0 && room < kLongestVehicle + kLeastGap : room < kLeastGap)
        return false;
    // One from outside the city comes at speed.
    if (state_.network.roads().isWayIn(id))
        vehicle.speed = std::min(state_.network.ways()[id].speedLimit,
                                 safeSpeed(room - kLeastGap, 0, vehicle.driver.headway));
    place(vehicle, static_cast<std::size_t>(behind - lane.vehicles.begin()));
    lane.joining.pop_front();
    return true;
}

void Traffic::place(const Vehicle& vehicle, std::size_t position) {
    RoadState::LaneState& lane = state_.lanes[vehicle.at.lane];
    lane.vehicles.insert(lane.vehicles.begin() + static_cast<std::ptrdiff_t>(position), vehicle);
    lane.load += RoadState::loadOf(vehicle);
    load_ += RoadState::loadOf(vehicle);
    state_.occupied.insert(vehicle.at.lane);
}

void Traffic::move(const Attendant& attendant) {
    int count = 0;
    float metres = 0;
    float lost = 0;
    state_.occupied.forEach([&](LaneId id) {
        const RoadNetwork::Way& way = state_.network.ways()[id];
        bool isEventful = false;
        for (Vehicle& vehicle : state_.lanes[id].vehicles) {
            vehicle.speed = vehicle.nextSpeed;
            countStep(vehicle);
            if (vehicle.at.via && vehicle.tail() >= 0)
                state_.clearJunction(vehicle);
            vehicle.at.offset += vehicle.speed * kStepSeconds;
            ++count;
            metres += vehicle.speed * kStepSeconds;
            lost += std::max(0.0F, 1 - vehicle.speed / way.speedLimit);
            isEventful |= vehicle.steps >= kStepsParking;
            isEventful |= vehicle.at.offset > way.length;
        }
        if (isEventful)
            letOff(id, attendant);
    });
    tally_.vehicleSeconds += count * double{kStepSeconds};
    tally_.metres += metres;
    tally_.lostSeconds += lost * kStepSeconds;
}

/// Those who have parked, and whoever has passed the lane's end.
void Traffic::letOff(LaneId id, const Attendant& attendant) {
    RoadState::LaneState& lane = state_.lanes[id];
    const RoadNetwork::Way& way = state_.network.ways()[id];
    for (std::size_t position = lane.vehicles.size(); position-- > 0;) {
        Vehicle& vehicle = lane.vehicles[position];
        if (vehicle.state != VehicleState::Parking || vehicle.steps < kStepsParking || vehicle.next)
            continue;
        if (const std::optional<LanePoint> other = attendant ? attendant(vehicle.id) : std::nullopt) {
            vehicle.goal = *other;
            vehicle.steps = 0;
            aim(vehicle);
        } else {
            remove(id, position, false);
        }
    }
    if (lane.vehicles.empty() || lane.vehicles.front().at.offset <= way.length)
        return;
    if (way.isWayOut)
        remove(id, 0, false);
    else if (lane.vehicles.front().isLetIn)
        crossLine(id);
}

/// The first vehicle of the lane belongs to the next from now on.
void Traffic::crossLine(LaneId id) {
    RoadState::LaneState& lane = state_.lanes[id];
    Vehicle& vehicle = turned_.emplace_back(lane.vehicles.front());
    lane.vehicles.erase(lane.vehicles.begin());
    lane.load -= RoadState::loadOf(vehicle);
    ++lane.departing;
    if (lane.vehicles.empty())
        state_.occupied.erase(id);
    const RoadTurn& turn = state_.network.turns()[vehicle.next];
    --state_.lanes[turn.to].promised;
    state_.clearJunction(vehicle);
    vehicle.at = {turn.to, vehicle.next, vehicle.at.offset - state_.network.ways()[id].length - turn.length};
    aim(vehicle);
}

void Traffic::remove(LaneId id, std::size_t position, bool isByDecree) {
    RoadState::LaneState& lane = state_.lanes[id];
    Vehicle& vehicle = lane.vehicles[position];
    departures_.push_back({vehicle.id, isByDecree});
    state_.clearJunction(vehicle);
    lane.load -= RoadState::loadOf(vehicle);
    load_ -= RoadState::loadOf(vehicle);
    --count_;
    lane.vehicles.erase(lane.vehicles.begin() + static_cast<std::ptrdiff_t>(position));
    if (lane.vehicles.empty())
        state_.occupied.erase(id);
}

} // namespace workaday
