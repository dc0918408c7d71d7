// Everything that holds still between two inputs: the model, the city and who lives in it.
#pragma once

#include "mind/model.h"
#include "mind/population.h"
#include "routing/floor_router.h"
#include "routing/nearest_places.h"
#include "routing/roads/road_map.h"
#include "routing/router.h"

#include <span>

namespace workaday {

/// Immutable, so the engine, the record and the window share it across threads.
class World {
public:
    /// The public places of some kinds that keep the same hours.
    struct Outlets {
        DailyHours hours;
        std::bitset<kMostPlaceKinds> kinds;
        /// Of a tower it has one unit, which stands for all that are of these kinds.
        std::shared_ptr<const NearestPlaces> nearest;
        IdVector<TowerId, std::vector<PlaceId>> units;
    };

    /// What a decision reads of a place. Apart from the rest, a whole city's fit in the processor's cache.
    struct Doorway {
        NodeId door;
        EdgeId edge;
        PlaceKindId kind;
        TowerId tower;
        Router::Anchor anchor;

        Spot spot() const { return {edge, 0}; }
    };

    /// Builds the city and its people. The scenario must be valid.
    explicit World(Scenario scenario);
    /// With a city and people that were built for the scenario before.
    World(Scenario scenario, City city, Population population);

    /// The same city and people under other parameters. Throws std::logic_error if the scenarios differ in
    /// a parameter that needs a restart.
    World(const World& earlier, Scenario scenario);

    const Model& model() const { return model_; }
    const Scenario& scenario() const { return model_.scenario(); }
    const City& city() const { return *city_; }
    const Router& router() const { return *router_; }
    const Population& population() const { return *population_; }
    Time start() const { return Time(clockHour(scenario().startHour)); }

    /// About what it holds besides what it shares with the run's other worlds.
    std::size_t ownBytes() const { return model_.bytes(); }

    const Profile& profileOf(PersonId person) const {
        return model_.profileOf(population_->particularsOf(person).group);
    }
    const Doorway& doorwayOf(PlaceId place) const { return (*doorways_)[place]; }
    const PlaceKind& kindOf(PlaceId place) const { return scenario().placeKinds[doorwayOf(place).kind]; }
    ActivitySet offersAt(PlaceId place) const { return model_.offersOf(doorwayOf(place).kind); }
    const DailyHours& hoursAt(PlaceId place) const { return model_.hoursOf(doorwayOf(place).kind); }
    bool isOpenFor(ActivityId activity, PlaceId place, Time time) const {
        return offersAt(place)[activity.index()] && hoursAt(place).contain(time);
    }
    std::span<const Outlets> outletsFor(ActivityId activity) const { return outlets_[activity]; }
    /// None if the city has none.
    PlaceId nearestGate(Spot from) const;

    std::span<const PlaceId> placesOf(PlaceKindId kind) const { return (*placesOfKinds_)[kind]; }

    /// Null in a city without roads.
    const RoadMap* roadMap() const { return roadMap_.get(); }
    /// The nearest places with parking spaces, on foot from a place's door. There must be roads.
    Destinations parkingNear(PlaceId place) const { return parking_->from(doorwayOf(place).door); }

    bool hasTowers() const { return !floorRouters_.empty(); }
    const TowerDesign& designOf(TowerId tower) const {
        return scenario().towers[city_->towers[tower].design];
    }
    const FloorRouter& floorsOf(TowerId tower) const { return *floorRouters_[city_->towers[tower].design]; }

private:
    void survey();
    void findParking(const World* earlier);
    void joinFloors(const World* earlier);
    void findGates();
    void findOutlets(const World* earlier);
    std::shared_ptr<const NearestPlaces> knownNearest(std::bitset<kMostPlaceKinds> kinds) const;

    Model model_;
    std::shared_ptr<const City> city_;
    std::shared_ptr<const Router> router_;
    std::shared_ptr<const IdVector<PlaceId, Doorway>> doorways_;
    std::shared_ptr<const Population> population_;
    IdVector<ActivityId, std::vector<Outlets>> outlets_;
    std::shared_ptr<const NearestPlaces> gates_;
    std::shared_ptr<const IdVector<PlaceKindId, std::vector<PlaceId>>> placesOfKinds_;
    std::shared_ptr<const RoadMap> roadMap_;
    std::shared_ptr<const NearestPlaces> parking_;
    /// Null for a design of which no tower is built.
    IdVector<DesignId, std::shared_ptr<const FloorRouter>> floorRouters_;
};

} // namespace workaday
