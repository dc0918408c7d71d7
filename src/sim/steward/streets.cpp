#include "sim/steward/streets.h"

#include "base/dice.h"
#include "record/census.h"
#include "sim/agenda.h"
#include "sim/steward/drives.h"

namespace workaday {
namespace {

static_assert(kWindow % kTrafficStep == Duration(0) && kReelLength % kWindow == Duration(0));

/// As many again can be under way at the start.
constexpr std::size_t kPassersPerWindow = Passer::kNumbersPerWindow / 2;
/// About how long it takes to cross an island.
constexpr Duration kPassage = 2 * kMinute;
/// While this many wait to come over a bridge, more go another way.
constexpr std::size_t kLongestQueueOutside = 5;

double passersPerHour(const Settlement& at) {
    const bool isDay = timeOfDay(at.now) >= 6 * kHour && timeOfDay(at.now) < 22 * kHour;
    return at.scenario().traffic.through * (isDay ? 1 : 0.2);
}

Duration greenOf(const Scenario& scenario) {
    return durationOf(scenario.traffic.green, kSecond);
}

} // namespace

Streets::Streets(const World& world, const Fleet& fleet)
    : traffic_(*world.roadMap(), greenOf(world.scenario()), fleet), walks_(traffic_.state()) {
    const Roads& roads = world.city().roads;
    for (const LaneId lane : roads.lanes.ids()) {
        if (roads.isWayIn(lane))
            waysIn_.push_back(lane);
        if (roads.isWayOut(lane))
            waysOut_.push_back(lane);
    }
}

void Streets::reconsider(const Settlement& at) {
    traffic_.state().green = greenOf(at.scenario());
    walks_.reconsider(at);
    isTimerSet_ = !traffic_.isEmpty() || walks_.isAnyoneWaiting();
    if (isTimerSet_)
        at.timers.insert({at.now});
}

void Streets::beginWindow(const Settlement& at) {
    samples_.clear();
    if (at.now == floorTo(at.now, kBinLength)) // where a checkpoint can fall, which does not hold them
        collisions_.clear();
    const double perHour = passersPerHour(at);
    if (perHour == 0 || waysOut_.size() < 2)
        return;
    Dice dice(at.scenario().seed, Purpose("through traffic"),
              static_cast<std::uint64_t>(at.now.time_since_epoch().count()));
    for (std::size_t slot = 0; slot < kPassersPerWindow; ++slot) {
        if (dice.chance(perHour * countOf(kWindow, kHour) / kPassersPerWindow))
            bringPasser(at, slot, false);
        if (at.now == at.world().start() &&
            dice.chance(perHour * countOf(kPassage, kHour) / kPassersPerWindow))
            bringPasser(at, kPassersPerWindow + slot, true);
    }
}

void Streets::bringPasser(const Settlement& at, std::size_t slot, bool isUnderWay) {
    const Roads& roads = at.world().city().roads;
    const auto window =
        static_cast<std::size_t>(at.now.time_since_epoch() / kWindow % Passer::kWindowsBeforeReuse);
    Passer passer{VehicleId(kFirstPasser + Passer::kNumbersPerWindow * window + slot)};
    Dice dice(at.scenario().seed, Purpose("passer"), passer.vehicle.index());
    passer.from = isUnderWay ? LaneId(dice.below(roads.lanes.size())) : dice.oneOf(waysIn_);
    do
        passer.to = dice.oneOf(waysOut_);
    while (roads.lanes[passer.to].to == roads.lanes[passer.from].from);
    if (traffic_.state().lanes[passer.from].joining.size() >= kLongestQueueOutside ||
        !at.world().roadMap()->router.timeBetween(passer.start(roads), passer.goal(roads)))
        return;
    at.happen(EventKind::CameIn, {}, {}, {}, detailOf(passer));
    add(at, passer.vehicle, passer.start(roads), passer.goal(roads));
}

void Streets::add(const Settlement& at, VehicleId vehicle, LanePoint from, LanePoint goal) {
    const Scenario& scenario = at.scenario();
    traffic_.add(vehicle, buildOf(scenario.seed, vehicle),
                 driverOf(scenario.seed, vehicle, scenario.traffic.headway), from, goal);
    keepStepping(at);
}

void Streets::keepStepping(const Settlement& at) {
    if (!std::exchange(isTimerSet_, true))
        at.timers.insert({floorTo(at.now, kTrafficStep) + kTrafficStep});
}

void Streets::step(const Settlement& at) {
    walks_.letWaitersCross(at);
    const auto attend = [&at](VehicleId vehicle) { return seekSpace(at, ownerOf(vehicle)); };
    for (const auto& [vehicle, isByDecree] : traffic_.step(at.now, attend)) {
        if (isByDecree)
            at.happen(EventKind::Towed, {}, {}, {}, detailOf(Passer{vehicle}));
        if (sampler_)
            sampler_->noteDeparture(vehicle, at.now, samples_);
        if (const PersonId owner = ownerOf(vehicle))
            leaveCar(at, owner);
        else
            at.happen(EventKind::WentOut, {}, {}, {}, detailOf(Passer{vehicle}));
    }
    if (sampler_)
        sampler_->sample(traffic_, at.now, samples_);
    reportCollisions(at);
    isTimerSet_ = false;
    if (!traffic_.isEmpty() || walks_.isAnyoneWaiting())
        keepStepping(at);
}

void Streets::reportCollisions(const Settlement& at) {
    bodies_.clear();
    const RoadNetwork& network = at.world().roadMap()->network;
    traffic_.forEachVehicle([&](const Vehicle& vehicle) {
        bodies_.push_back({network.bodyAt(vehicle.at, vehicle.length, vehicle.width),
                           static_cast<std::uint32_t>(vehicle.id.index())});
    });
    walks_.addCrossers(at.now + kTrafficStep, bodies_);
    const std::vector<Collision> former = std::exchange(collisions_, findCollisions(bodies_));
    for (const Collision& collision : collisions_)
        if (std::ranges::count(former, collision) == 0)
            at.happen(EventKind::Collided, {}, {}, {}, detailOf(collision));
}

} // namespace workaday
