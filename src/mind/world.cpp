#include "mind/world.h"

#include "citygen/generate.h"
#include "mind/commons.h"
#include "scenario/edit.h"

#include <stdexcept>

namespace workaday {
namespace {

std::vector<World::Outlets> outletsByHours(const Model& model, ActivityId activity) {
    std::vector<World::Outlets> found;
    for (const PlaceKindId id : model.scenario().placeKinds.ids()) {
        const PlaceKind& kind = model.scenario().placeKinds[id];
        if ((kind.role != PlaceRole::Public && kind.role != PlaceRole::Gate) ||
            !isBuilt(model.scenario(), kind) || !model.offersOf(id)[activity.index()])
            continue;
        const auto same = std::ranges::find(found, model.hoursOf(id), &World::Outlets::hours);
        (same == found.end() ? found.emplace_back(model.hoursOf(id)) : *same).kinds.set(id.index());
    }
    return found;
}

std::shared_ptr<const IdVector<PlaceId, World::Doorway>> doorwaysOf(const City& city, const Router& router) {
    auto doorways = std::make_shared<IdVector<PlaceId, World::Doorway>>();
    for (const Place& place : city.places)
        doorways->add(
            {place.door, place.doorEdge, place.kind, place.tower, router.anchorOf(Spot{place.doorEdge, 0})});
    return doorways;
}

IdVector<TowerId, std::vector<PlaceId>> unitsAmong(std::bitset<kMostPlaceKinds> kinds, const City& city) {
    IdVector<TowerId, std::vector<PlaceId>> units(city.towers.size());
    for (const TowerId tower : city.towers.ids())
        for (std::size_t unit = 0; unit < city.towers[tower].unitCount; ++unit)
            if (const PlaceId place(city.firstUnitOf(tower).index() + unit);
                kinds[city.places[place].kind.index()])
                units[tower].push_back(place);
    return units;
}

/// With commons, the nearest may be vacant or have turned someone away.
std::size_t placesListed(const Scenario& scenario) {
    constexpr std::size_t kSpares = 4;
    return static_cast<std::size_t>(scenario.needsHead.nearest) + (needsCommons(scenario) ? kSpares : 0);
}

bool haveSameWaysIndoors(const Scenario& one, const Scenario& other) {
    return one.towers == other.towers && one.storeys == other.storeys && one.connectors == other.connectors &&
           one.people.walkSpeed == other.people.walkSpeed;
}

Scenario checkedLive(const Scenario& before, Scenario after) {
    if (impactOfChange(before, after) == Applies::Restart)
        throw std::logic_error("a change that needs a restart was applied to a running city");
    return after;
}

} // namespace

World::World(Scenario scenario)
    : model_(std::move(scenario)), city_(std::make_shared<const City>(generateCity(model_.scenario()))),
      router_(std::make_shared<const Router>(city_->walks)), doorways_(doorwaysOf(*city_, *router_)),
      population_(std::make_shared<const Population>(model_.scenario(), *city_)) {
    survey();
}

World::World(Scenario scenario, City city, Population population)
    : model_(std::move(scenario)), city_(std::make_shared<const City>(std::move(city))),
      router_(std::make_shared<const Router>(city_->walks)), doorways_(doorwaysOf(*city_, *router_)),
      population_(std::make_shared<const Population>(std::move(population))) {
    survey();
}

World::World(const World& earlier, Scenario scenario)
    : model_(checkedLive(earlier.scenario(), std::move(scenario)), &earlier.model_), city_(earlier.city_),
      router_(earlier.router_), doorways_(earlier.doorways_), population_(earlier.population_),
      gates_(earlier.gates_), placesOfKinds_(earlier.placesOfKinds_), roadMap_(earlier.roadMap_) {
    findParking(&earlier);
    findOutlets(placesListed(earlier.scenario()) == placesListed(model_.scenario()) ? &earlier : nullptr);
    if (haveSameWaysIndoors(earlier.scenario(), model_.scenario()))
        floorRouters_ = earlier.floorRouters_;
    else
        joinFloors(&earlier);
}

void World::survey() {
    IdVector<PlaceKindId, std::vector<PlaceId>> placesOfKinds(scenario().placeKinds.size());
    for (const PlaceId place : city_->places.ids())
        placesOfKinds[city_->places[place].kind].push_back(place);
    placesOfKinds_ = std::make_shared<const decltype(placesOfKinds)>(std::move(placesOfKinds));
    if (!city_->roads.lanes.empty())
        roadMap_ = std::make_shared<const RoadMap>(city_->roads, city_->walks);
    findOutlets(nullptr);
    findGates();
    findParking(nullptr);
    joinFloors(nullptr);
}

void World::findParking(const World* earlier) {
    if (!roadMap_)
        return;
    const auto hasSpaces = [](const PlaceKind& kind) {
        return kind.parking > 0 && kind.role != PlaceRole::Gate;
    };
    if (earlier &&
        std::ranges::equal(earlier->scenario().placeKinds, scenario().placeKinds, {}, hasSpaces, hasSpaces)) {
        parking_ = earlier->parking_;
        return;
    }
    std::vector<PlaceId> places;
    for (const PlaceId place : city_->places.ids())
        if (hasSpaces(kindOf(place)))
            places.push_back(place);
    constexpr std::size_t kPlacesTried = 12;
    parking_ = std::make_shared<const NearestPlaces>(*city_, router_->adjacency(), places, kPlacesTried);
}

void World::joinFloors(const World* earlier) {
    if (city_->towers.empty())
        return;
    floorRouters_ = decltype(floorRouters_)(scenario().towers.size());
    for (const Tower& tower : city_->towers) {
        if (floorRouters_[tower.design])
            continue;
        FloorGraph graph =
            earlier ? earlier->floorRouters_[tower.design]->graph() : FloorGraph(scenario(), tower.design);
        graph.update(scenario());
        floorRouters_[tower.design] =
            std::make_shared<const FloorRouter>(std::move(graph), scenario(), tower.design);
    }
}

void World::findGates() {
    std::vector<PlaceId> gates;
    for (const PlaceId place : city_->places.ids())
        if (kindOf(place).role == PlaceRole::Gate)
            gates.push_back(place);
    if (!gates.empty())
        gates_ = std::make_shared<const NearestPlaces>(*city_, router_->adjacency(), gates, 1);
}

PlaceId World::nearestGate(Spot from) const {
    const Destinations near =
        gates_ ? gates_->from(city_->walks.edges[from.edge], from.along) : Destinations();
    return near.size() > 0 ? near.begin()->place : PlaceId();
}

void World::findOutlets(const World* earlier) {
    for (const ActivityId activity : scenario().activities.ids()) {
        std::vector<Outlets> found = outletsByHours(model_, activity);
        for (Outlets& outlets : found) {
            outlets.units = unitsAmong(outlets.kinds, *city_);
            outlets.nearest = earlier ? earlier->knownNearest(outlets.kinds) : nullptr;
            if (!outlets.nearest)
                outlets.nearest = knownNearest(outlets.kinds);
            if (outlets.nearest)
                continue;
            std::vector<PlaceId> places;
            for (const PlaceId place : city_->places.ids())
                if (const Doorway& doorway = doorwayOf(place);
                    outlets.kinds[doorway.kind.index()] &&
                    (!doorway.tower || outlets.units[doorway.tower].front() == place))
                    places.push_back(place);
            outlets.nearest = std::make_shared<const NearestPlaces>(*city_, router_->adjacency(), places,
                                                                    placesListed(scenario()));
        }
        outlets_.add(std::move(found));
    }
}

std::shared_ptr<const NearestPlaces> World::knownNearest(std::bitset<kMostPlaceKinds> kinds) const {
    for (const std::vector<Outlets>& ofActivity : outlets_)
        if (const auto same = std::ranges::find(ofActivity, kinds, &Outlets::kinds); same != ofActivity.end())
            return same->nearest;
    return nullptr;
}

} // namespace workaday
