#include "sim/steward/streets.h"

#include "base/dice.h"
#include "citygen/lanes.h"
#include "record/census.h"
#include "sim/agenda.h"
#include "sim/steward/drives.h"
#include "traffic/diversion.h"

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

/// For someone who is already driving to a bridge that closes, the nearest lane of the city stands in for it.
LanePoint openKerbFor(LanePoint wanted, const Roads& roads) {
    if (roads.lanes[wanted.lane].use == LaneUse::Open)
        return wanted;
    std::vector<LaneId> inland;
    for (const LaneId lane : roads.lanes.ids())
        if (roads.lanes[lane].use == LaneUse::Open && !roads.isWayIn(lane) && !roads.isWayOut(lane))
            inland.push_back(lane);
    return inland.empty() ? wanted : kerbFor(roads.lanes[wanted.lane].start, roads, inland);
}

/// Whoever is on their way out keeps going. Through traffic whose way out has closed takes another.
LanePoint goalOf(const Vehicle& vehicle, const People& people) {
    const Roads& roads = people.world().city().roads;
    if (vehicle.at.lane == vehicle.goal.lane && roads.isWayOut(vehicle.at.lane) &&
        roads.lanes[vehicle.at.lane].use != LaneUse::Gone)
        return vehicle.goal;
    if (const PersonId owner = ownerOf(vehicle.id))
        return openKerbFor(roads.driveways[people.memories()[owner.index()].outing.parking].arrival, roads);
    for (std::size_t step = 0; step < roads.lanes.size(); ++step)
        if (const LaneId lane((vehicle.goal.lane.index() + step) % roads.lanes.size());
            roads.isWayOut(lane) && roads.lanes[lane].use == LaneUse::Open)
            return Passer{.to = lane}.goal(roads);
    return vehicle.goal;
}

Duration greenOf(const Scenario& scenario) {
    return durationOf(scenario.traffic.green, kSecond);
}

} // namespace

Streets::Streets(const World& world, const Fleet& fleet)
    : traffic_(*world.roadMap(), greenOf(world.scenario()), fleet), walks_(traffic_.state()),
      savedFlows_(fleet.guidance) {
    const Roads& roads = world.city().roads;
    for (const LaneId lane : roads.lanes.ids()) {
        if (roads.lanes[lane].use != LaneUse::Open)
            continue;
        if (roads.isWayIn(lane))
            waysIn_.push_back(lane);
        if (roads.isWayOut(lane))
            waysOut_.push_back(lane);
    }
}

std::unique_ptr<Streets> Streets::carriedOver(const People& people, const World& earlier) {
    const Fleet fleet = divert(save(), earlier.roadMap()->network, *people.world().roadMap(),
                               [&](const Vehicle& vehicle) { return goalOf(vehicle, people); });
    auto next = std::make_unique<Streets>(people.world(), fleet);
    next->traffic_.setTally(traffic_.takeTally());
    next->collisions_ = collisions_;
    if (sampler_)
        next->startSampling();
    for (const Vehicle& vehicle : fleet.joining)
        next->lifted_.push_back(vehicle.id);
    return next;
}

Fleet Streets::save() const {
    Fleet fleet = traffic_.save();
    fleet.guidance = flows_ ? flows_->driving().counts() : savedFlows_;
    return fleet;
}

void Streets::reconsider(const Settlement& at) {
    traffic_.state().green = greenOf(at.scenario());
    walks_.reconsider(at);
    isTimerSet_ = !traffic_.isEmpty() || walks_.isAnyoneWaiting();
    if (isTimerSet_)
        at.timers.insert({at.now});

    FlowCounts counts = flows_ ? flows_->driving().counts() : std::exchange(savedFlows_, {});
    flows_.reset();
    if (at.scenario().flow.guidesDrivers)
        flows_.emplace(at.people.sharedWorld(), CityFlows::Scope::Driving, std::move(counts));
    traffic_.guideBy(flows_ ? &flows_->planner() : nullptr);
    // Through traffic just goes back the way that it came.
    for (const VehicleId vehicle : traffic_.takeStranded())
        seeOff(at, {vehicle, static_cast<bool>(ownerOf(vehicle))});
}

/// A round takes an hour. It is stepped where checkpoints can fall, so that they hold all that it has.
void Streets::guideDrivers(const Settlement& at) {
    if (flows_ && at.now == floorTo(at.now, kBinLength))
        for (std::size_t slice = 0; slice < CityFlows::kSlicesPerRound / (kHour / kBinLength); ++slice)
            flows_->step();
}

void Streets::seeOff(const Settlement& at, Traffic::Departure departure) {
    const auto [vehicle, isByDecree] = departure;
    if (isByDecree)
        at.happen(EventKind::Towed, {}, {}, {}, detailOf(Passer{vehicle}));
    if (const PersonId owner = ownerOf(vehicle))
        leaveCar(at, owner);
    else
        at.happen(EventKind::WentOut, {}, {}, {}, detailOf(Passer{vehicle}));
}

void Streets::beginWindow(const Settlement& at) {
    samples_.clear();
    for (const VehicleId vehicle : std::exchange(lifted_, {}))
        if (sampler_)
            sampler_->noteDeparture(vehicle, at.now, samples_);
    guideDrivers(at);
    if (at.now == floorTo(at.now, kBinLength)) // where a checkpoint can fall, which does not hold them
        collisions_.clear();
    const double perHour = passersPerHour(at);
    if (perHour == 0 || waysOut_.size() < 2 || waysIn_.empty())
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
    if (roads.lanes[passer.from].use != LaneUse::Open ||
        traffic_.state().lanes[passer.from].joining.size() >= kLongestQueueOutside ||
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
    for (const Traffic::Departure& departure : traffic_.step(at.now, attend)) {
        if (sampler_)
            sampler_->noteDeparture(departure.vehicle, at.now, samples_);
        seeOff(at, departure);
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
                           static_cast<std::uint32_t>(vehicle.id.index()), false,
                           network.levelAt(vehicle.at)});
    });
    walks_.addCrossers(at.now + kTrafficStep, bodies_);
    const std::vector<Collision> former = std::exchange(collisions_, findCollisions(bodies_));
    for (const Collision& collision : collisions_)
        if (std::ranges::count(former, collision) == 0)
            at.happen(EventKind::Collided, {}, {}, {}, detailOf(collision));
}

} // namespace workaday
