// Everything that holds still between two inputs: the parameters, the city and who lives in it.
#pragma once

#include "mind/need_dynamics.h"
#include "mind/population.h"
#include "routing/nearest_places.h"

#include <memory>

namespace workaday {

class Router;

/// Immutable, so the engine, the record and the window share it across threads.
class World {
public:
    /// Builds the city and its people. The scenario must be valid.
    explicit World(Scenario scenario);

    /// The same city and people under other parameters. Throws std::logic_error if the scenarios differ in
    /// a parameter that needs a restart.
    World(const World& earlier, Scenario scenario);

    const Scenario& scenario() const { return scenario_; }
    const City& city() const { return *city_; }
    const Router& router() const { return *router_; }
    const Population& population() const { return *population_; }
    Time start() const { return Time(clockHour(scenario_.startHour)); }

    /// About what it holds besides what it shares with the run's other worlds.
    std::size_t ownBytes() const;

    const NeedDynamics& dynamicsOf(NeedId need) const { return dynamics_[need]; }
    ActivityId reliefOf(NeedId need) const { return reliefs_[need]; }
    const PlaceKind& kindOf(PlaceId place) const { return scenario_.placeKinds[city_->places[place].kind]; }
    ActivityId activityAt(PlaceId place) const { return offers_[city_->places[place].kind]; }

    /// The nearest public places where the activity is done.
    Destinations nearestFor(ActivityId activity, Spot from) const {
        return (*nearest_)[activity].from(city_->walks.edges[from.edge], from.along);
    }

private:
    void resolveParameters();

    Scenario scenario_;
    IdVector<NeedId, NeedDynamics> dynamics_;
    IdVector<NeedId, ActivityId> reliefs_;
    IdVector<PlaceKindId, ActivityId> offers_;

    std::shared_ptr<const City> city_;
    std::shared_ptr<const Router> router_;
    std::shared_ptr<const Population> population_;
    std::shared_ptr<const IdVector<ActivityId, NearestPlaces>> nearest_;
};

} // namespace workaday
