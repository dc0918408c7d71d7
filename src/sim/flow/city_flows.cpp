#include "sim/flow/city_flows.h"

#include "mind/journey.h"

namespace workaday {
namespace {

/// People an hour for each metre of width, at which a pavement begins to feel crowded.
constexpr double kWalkersPerMetre = 600;

std::vector<FlowLink> flowLinksOf(const World& world) {
    std::vector<FlowLink> links;
    for (const Edge& edge : world.city().walks.edges)
        links.push_back({.freeTime = metresOf(edge.walked(edge.length)) / world.scenario().people.walkSpeed,
                         .capacity = kWalkersPerMetre * world.city().pavementWidth});
    return links;
}

} // namespace

CityFlows::CityFlows(std::shared_ptr<const World> world, Scope scope, FlowCounts driving)
    : scope_(scope), driving_(std::move(driving)) {
    moveTo(std::move(world));
}

void CityFlows::moveTo(std::shared_ptr<const World> world) {
    world_ = std::move(world);
    if (scope_ == Scope::WalkingToo)
        walking_.setLinks(flowLinksOf(*world_));
    if (const RoadMap* map = world_->roadMap()) {
        driving_.setLinks(flowLinksOf(map->network));
        planner_ = std::make_unique<DrivePlanner>(*map);
        planner_->setTimes(driving_.times());
    }
}

void CityFlows::step() {
    const FlowSettings& settings = world_->scenario().flow;
    const std::uint64_t slice = driving_.counts().slices;
    for (FlowEstimator* estimator : {&walking_, &driving_})
        estimator->beginSlice(decayOfHalfLife(settings.halfLife), kSlicesPerRound);

    const std::size_t people = world_->population().size();
    const std::size_t inRound = std::min(people, kMostInRound);
    const double weight = settings.peakShare * static_cast<double>(people) /
                          static_cast<double>(std::max<std::size_t>(1, inRound));
    const auto& driveways = world_->city().roads.driveways;
    for (std::uint64_t turn = slice * inRound / kSlicesPerRound;
         turn < (slice + 1) * inRound / kSlicesPerRound; ++turn) {
        const PersonId person(turn % people);
        if (scope_ == Scope::Driving && !ownsCar(person, *world_))
            continue;
        findUsualTrips(*world_, person, trips_);
        for (const auto& [from, to, timesADay, isByCar] : trips_) {
            if (isByCar) {
                addDrive(driveways[from].departure, driveways[to].arrival, weight * timesADay);
                addDrive(driveways[to].departure, driveways[from].arrival, weight * timesADay);
            } else if (scope_ == Scope::WalkingToo) {
                addWalk(from, to, 2 * weight * timesADay);
            }
        }
    }
    if (!planner_)
        return;
    addThroughTraffic();
    driving_.updateTimes();
    planner_->setTimes(driving_.times());
}

void CityFlows::addWalk(PlaceId from, PlaceId to, double trips) {
    for (const Route::Stretch& stretch :
         world_->router().route(world_->doorwayOf(from).spot(), world_->doorwayOf(to).door).stretches)
        if (stretch.extent() > 0)
            walking_.add(stretch.edge.index(), trips);
}

void CityFlows::addDrive(LanePoint from, LanePoint goal, double trips) {
    for (const LaneId lane : planner_->lanesBetween(from, goal))
        driving_.add(lane.index(), trips);
}

void CityFlows::addThroughTraffic() {
    const Roads& roads = world_->city().roads;
    std::vector<LaneId> waysIn;
    std::vector<LaneId> waysOut;
    for (const LaneId lane : roads.lanes.ids())
        if (roads.lanes[lane].use == LaneUse::Open && (roads.isWayIn(lane) || roads.isWayOut(lane)))
            (roads.isWayIn(lane) ? waysIn : waysOut).push_back(lane);
    std::vector<std::pair<LaneId, LaneId>> passages;
    for (const LaneId in : waysIn)
        for (const LaneId out : waysOut)
            if (roads.lanes[in].from != roads.lanes[out].to && world_->roadMap()->router.nextTurn(in, out))
                passages.emplace_back(in, out);
    for (const auto& [in, out] : passages)
        addDrive({in, 0}, {out, 0},
                 world_->scenario().traffic.through / static_cast<double>(passages.size() * kSlicesPerRound));
}

} // namespace workaday
