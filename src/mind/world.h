// Everything that holds still between two inputs: the model, the city and who lives in it.
#pragma once

#include "mind/model.h"
#include "mind/population.h"
#include "mind/premises.h"
#include "routing/floor_router.h"
#include "routing/nearest_places.h"
#include "routing/roads/road_map.h"
#include "routing/router.h"

#include <functional>
#include <span>

namespace workaday {

namespace rules {
struct Program;
}

/// Immutable, so the engine, the record and the window share it across threads.
class World {
public:
    /// The public places that offer an activity and keep the same hours.
    struct Outlets {
        DailyHours hours;
        /// Of a tower it has one unit, which stands for all that are among these.
        std::shared_ptr<const NearestPlaces> nearest;
        IdVector<TowerId, std::vector<PlaceId>> units;
    };

    /// Builds the city and its people. The scenario must be valid.
    explicit World(const Scenario& scenario) : World(scenario, buildCities(scenario)) {}
    World(const Scenario& scenario, const Cities& cities)
        : World(scenario, cities, Population(scenario, cities)) {}
    /// With a city and people that were built for the scenario before.
    World(Scenario scenario, Cities cities, Population population);

    /// The same people under other parameters, in the city as its edits have it at that time. It shares all
    /// that is unchanged. Throws std::logic_error unless canFollow.
    World(const World& earlier, const Scenario& scenario, Time time = {});
    /// The same with a revision that was made before. With no population, they are housed in it.
    World(const World& earlier, Scenario scenario, std::shared_ptr<const City> city,
          std::shared_ptr<const Population> population);

    /// Whether a run can go on under the scenario.
    bool canFollow(const Scenario& next) const;

    const Model& model() const { return model_; }
    const Scenario& scenario() const { return model_.scenario(); }
    const City& city() const { return *cities_.now; }
    const Cities& cities() const { return cities_; }
    /// Whether this or an earlier world of the run has had another city than the generated one.
    bool hasBeenEdited() const { return cities_.now != cities_.site; }
    /// The first time after that at which an edit is scheduled to begin or end, or kNever.
    Time nextScheduledAfter(Time time) const;
    /// Whether the schedule wants another revision of the city at that very time.
    bool isDueForRevisionAt(Time time) const;
    /// Whether its people can affect each other or follow scripts. If not, a run can do without commons.
    bool needsCommons() const { return needsCommons_; }
    const Router& router() const { return *router_; }
    const Population& population() const { return *population_; }
    const std::shared_ptr<const Population>& sharedPopulation() const { return population_; }
    Time start() const { return Time(clockHour(scenario().startHour)); }

    /// About what it holds besides what it shares with the run's other worlds.
    std::size_t ownBytes() const { return ownBytes_; }

    const Profile& profileOf(PersonId person) const {
        return model_.profileOf(population_->particularsOf(person).group);
    }
    const Doorway& doorwayOf(PlaceId place) const { return premises_->doorways[place]; }
    /// With the place's own terms, so it is none of the scenario's entries.
    const PlaceKind& kindOf(PlaceId place) const { return kinds_[doorwayOf(place).variant]; }
    ActivitySet offersAt(PlaceId place) const { return offers_[doorwayOf(place).variant].activities; }
    const DailyHours& hoursAt(PlaceId place) const { return offers_[doorwayOf(place).variant].hours; }
    /// Whether it has gone or is cut off. It reads nothing of the place in a city that was never edited.
    bool isLost(PlaceId place) const { return hasBeenEdited() && !doorwayOf(place).isInUse; }
    bool isOpenFor(ActivityId activity, PlaceId place, Time time) const {
        return offersAt(place)[activity.index()] && hoursAt(place).contain(time);
    }
    std::span<const Outlets> outletsFor(ActivityId activity) const { return outlets_[activity]; }
    /// None if the city has none.
    PlaceId nearestGate(Spot from) const;

    /// Those in use.
    std::span<const PlaceId> placesOf(PlaceKindId kind) const { return premises_->placesOfKinds[kind]; }

    /// Null in a city without roads.
    const RoadMap* roadMap() const { return roadMap_.get(); }
    /// The nearest places with parking spaces, on foot from a place's door. There must be roads.
    Destinations parkingNear(PlaceId place) const { return parking_->from(doorwayOf(place).door); }

    /// Null if the scenario has none. Worlds whose rules are the same share them.
    const std::shared_ptr<const rules::Program>& rules() const { return rules_; }
    bool startsOutside(PersonId person) const {
        const GroupId group = population_->particularsOf(person).group;
        return scenario().people.startOutside || (group && scenario().groups[group].startOutside);
    }

    bool hasTowers() const { return !floorRouters_.empty(); }
    const TowerDesign& designOf(TowerId tower) const {
        return scenario().towers[city().towers[tower].design];
    }
    const FloorRouter& floorsOf(TowerId tower) const { return *floorRouters_[city().towers[tower].design]; }

private:
    struct Offer {
        ActivitySet activities;
        DailyHours hours;
    };
    /// A table of the nearest places, and what it was made from.
    struct Nearest {
        std::vector<PlaceId> among;
        std::size_t count = 0;
        std::shared_ptr<const NearestPlaces> places;
    };

    /// `earlier` may be null.
    void survey(const World* earlier);
    void findWays(const World* earlier);
    void findOutlets(const World* earlier);
    void joinFloors(const World* earlier);
    void compileRules(const World* earlier);
    std::vector<PlaceId> placesWhere(const std::function<bool(std::size_t variant)>& isWanted) const;
    std::shared_ptr<const NearestPlaces> nearestAmong(std::vector<PlaceId> among, std::size_t count,
                                                      const World* earlier);

    Model model_;
    Cities cities_;
    std::shared_ptr<const Population> population_;
    std::shared_ptr<const Router> router_;
    std::shared_ptr<const Premises> premises_;
    // For each variant.
    std::vector<PlaceKind> kinds_;
    std::vector<Offer> offers_;
    std::vector<Nearest> nearest_;
    IdVector<ActivityId, std::vector<Outlets>> outlets_;
    std::shared_ptr<const NearestPlaces> gates_;
    std::shared_ptr<const RoadMap> roadMap_;
    std::shared_ptr<const NearestPlaces> parking_;
    std::shared_ptr<const rules::Program> rules_;
    /// In order.
    std::vector<Time> scheduled_;
    bool needsCommons_ = false;
    std::size_t ownBytes_ = 0;
    /// Null for a design of which no tower is built.
    IdVector<DesignId, std::shared_ptr<const FloorRouter>> floorRouters_;
};

} // namespace workaday
