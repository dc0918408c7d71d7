#include "mind/world.h"

#include "citygen/grid.h"
#include "routing/router.h"
#include "scenario/edit.h"

#include <stdexcept>

namespace workaday {

World::World(Scenario scenario)
    : scenario_(std::move(scenario)), city_(std::make_shared<const City>(generateGrid(scenario_))),
      router_(std::make_shared<const Router>(city_->walks)),
      population_(std::make_shared<const Population>(scenario_, *city_)) {
    resolveParameters();

    auto nearest = std::make_shared<IdVector<ActivityId, NearestPlaces>>();
    for (const ActivityId activity : scenario_.activities.ids()) {
        std::vector<PlaceId> offering;
        for (const PlaceId place : city_->places.ids())
            if (activityAt(place) == activity && kindOf(place).role == PlaceRole::Public)
                offering.push_back(place);
        nearest->add(
            {*city_, router_->adjacency(), offering, static_cast<std::size_t>(scenario_.needsHead.nearest)});
    }
    nearest_ = std::move(nearest);
}

World::World(const World& earlier, Scenario scenario)
    : scenario_(std::move(scenario)), city_(earlier.city_), router_(earlier.router_),
      population_(earlier.population_), nearest_(earlier.nearest_) {
    if (impactOfChange(earlier.scenario_, scenario_) == Applies::Restart)
        throw std::logic_error("a change that needs a restart was applied to a running city");
    resolveParameters();
}

std::size_t World::ownBytes() const {
    constexpr std::size_t kScenarioBytes = 4096;
    return kScenarioBytes + dynamics_.size() * DayCurve::kBytes;
}

void World::resolveParameters() {
    for (const Need& need : scenario_.needs) {
        dynamics_.add(NeedDynamics(need));
        reliefs_.add(findNamed(scenario_.activities, need.activity));
    }
    for (const PlaceKind& kind : scenario_.placeKinds)
        offers_.add(findNamed(scenario_.activities, kind.activity));
}

} // namespace workaday
