#include "mind/world.h"

#include "mind/commons.h"
#include "scenario/edit.h"
#include "scenario/rule_vocabulary.h"

#include <stdexcept>

namespace workaday {
namespace {

bool haveSameWaysIndoors(const Scenario& one, const Scenario& other) {
    return one.towers == other.towers && one.storeys == other.storeys && one.connectors == other.connectors &&
           one.people.walkSpeed == other.people.walkSpeed;
}

bool haveSameTowers(const Scenario& one, const Scenario& other) {
    return std::ranges::equal(
        one.towers, other.towers, [&](const TowerDesign& first, const TowerDesign& second) {
            return first.floors == second.floors && unitsOf(one, first) == unitsOf(other, second);
        });
}

std::shared_ptr<const City> cityAfter(const World& earlier, const Scenario& scenario, Time time) {
    if (!earlier.canFollow(scenario))
        throw std::logic_error("a change that needs a restart was applied to a running city");
    if (signatureOf(scenario, time) == earlier.city().works.signature &&
        haveSameTowers(earlier.scenario(), scenario))
        return earlier.cities().now;
    return std::make_shared<const City>(reviseCity(*earlier.cities().site, earlier.city(), scenario, time));
}

} // namespace

World::World(Scenario scenario, Cities cities, Population population)
    : model_(std::move(scenario)), cities_(std::move(cities)),
      population_(std::make_shared<const Population>(std::move(population))) {
    survey(nullptr);
}

World::World(const World& earlier, const Scenario& scenario, Time time)
    : World(earlier, scenario, cityAfter(earlier, scenario, time), nullptr) {}

World::World(const World& earlier, Scenario scenario, std::shared_ptr<const City> city,
             std::shared_ptr<const Population> population)
    : model_(std::move(scenario), &earlier.model_), cities_{earlier.cities_.site, std::move(city)},
      population_(std::move(population)) {
    if (!population_ && cities_.now != earlier.cities_.now)
        if (Population::Register housed = earlier.population().rehoused(model_.scenario(), cities_);
            housed != earlier.population().particulars())
            population_ = std::make_shared<const Population>(earlier.population(), std::move(housed));
    population_ = population_ ? population_ : earlier.population_;
    ownBytes_ =
        population_ == earlier.population_ ? 0 : population_->size() * sizeof(Population::Particulars);
    survey(&earlier);
}

bool World::canFollow(const Scenario& next) const {
    if (next == scenario()) // as at each scheduled edit, and far quicker to tell
        return true;
    const auto kept =
        std::ranges::mismatch(scenario().connectors, next.connectors, {}, &Connector::name, &Connector::name);
    return kept.in1 == scenario().connectors.end() && impactOfChange(scenario(), next) != Applies::Restart;
}

Time World::nextScheduledAfter(Time time) const {
    const auto next = std::ranges::upper_bound(scheduled_, time);
    return next == scheduled_.end() ? kNever : *next;
}

bool World::isDueForRevisionAt(Time time) const {
    return std::ranges::binary_search(scheduled_, time) &&
           signatureOf(scenario(), time) != city().works.signature;
}

void World::survey(const World* earlier) {
    ownBytes_ += model_.bytes() + scenario().cityEdits.size() * sizeof(CityEdit);
    findWays(earlier);
    for (const Variant& variant : premises_->variants) {
        const PlaceKind& kind = kinds_.emplace_back(variant.appliedTo(scenario()));
        offers_.push_back(
            {variant.isInUse ? model_.offersOf(variant.kind) : ActivitySet(), DailyHours(kind.hours)});
    }
    needsCommons_ = workaday::needsCommons(scenario()) || population_->isAnyoneHomeless() ||
                    std::ranges::any_of(kinds_, [](const PlaceKind& kind) { return kind.capacity > 0; });
    findOutlets(earlier);

    if (std::vector<PlaceId> gates =
            placesWhere([&](std::size_t variant) { return kinds_[variant].role == PlaceRole::Gate; });
        !gates.empty())
        gates_ = nearestAmong(std::move(gates), 1, earlier);
    constexpr std::size_t kParkingTried = 12;
    const auto hasSpaces = [&](std::size_t variant) {
        return kinds_[variant].parking > 0 && kinds_[variant].role != PlaceRole::Gate;
    };
    if (roadMap_)
        parking_ = nearestAmong(placesWhere(hasSpaces), kParkingTried, earlier);

    joinFloors(earlier);
    compileRules(earlier);
    for (const CityEdit& edit : scenario().cityEdits)
        for (const std::optional<Time>& time : {edit.since, edit.until})
            if (time)
                scheduled_.push_back(*time);
    std::ranges::sort(scheduled_);
}

void World::findWays(const World* earlier) {
    if (earlier && earlier->cities_.now == cities_.now) {
        std::tie(router_, premises_, roadMap_) =
            std::tie(earlier->router_, earlier->premises_, earlier->roadMap_);
        return;
    }
    const bool hasSameWalks = earlier && earlier->city().walks == city().walks;
    router_ = hasSameWalks ? earlier->router_ : std::make_shared<const Router>(city().walks);
    premises_ = std::make_shared<const Premises>(city(), *router_, scenario().placeKinds.size());
    if (!city().roads.lanes.empty())
        roadMap_ = std::make_shared<const RoadMap>(city().roads, city().walks,
                                                   earlier ? earlier->roadMap() : nullptr);

    constexpr std::size_t kRouterBytesPerEdge = 100;
    constexpr std::size_t kNetworkBytesPerLane = 1500;
    ownBytes_ +=
        city().bytes() + city().places.size() * sizeof(Doorway) +
        (hasSameWalks ? 0 : router_->labelBytes() + city().walks.edges.size() * kRouterBytesPerEdge) +
        (roadMap_ ? roadMap_->router.ownBytes() + city().roads.lanes.size() * kNetworkBytesPerLane : 0);
}

void World::findOutlets(const World* earlier) {
    // With commons, the nearest may be vacant or have turned someone away.
    constexpr std::size_t kSpares = 4;
    const std::size_t listed =
        static_cast<std::size_t>(scenario().needsHead.nearest) + (needsCommons_ ? kSpares : 0);
    for (const ActivityId activity : scenario().activities.ids()) {
        const auto offersIt = [&](std::size_t variant) {
            const PlaceRole role = kinds_[variant].role;
            return (role == PlaceRole::Public || role == PlaceRole::Gate) &&
                   offers_[variant].activities[activity.index()];
        };
        std::vector<Outlets>& found = outlets_[outlets_.add({})];
        for (std::size_t first = 0; first < offers_.size(); ++first) {
            const DailyHours& hours = offers_[first].hours;
            if (!offersIt(first) || std::ranges::count(found, hours, &Outlets::hours) > 0)
                continue;
            std::vector<PlaceId> places = placesWhere(
                [&](std::size_t variant) { return offersIt(variant) && offers_[variant].hours == hours; });
            IdVector<TowerId, std::vector<PlaceId>> units(city().towers.size());
            for (const PlaceId place : places)
                if (const TowerId tower = doorwayOf(place).tower)
                    units[tower].push_back(place);
            std::erase_if(places, [&](PlaceId place) {
                return doorwayOf(place).tower && units[doorwayOf(place).tower].front() != place;
            });
            if (!places.empty())
                found.push_back({hours, nearestAmong(std::move(places), listed, earlier), std::move(units)});
        }
    }
}

void World::compileRules(const World* earlier) {
    if (!hasRules(scenario()))
        return;
    const rules::Vocabulary vocabulary = vocabularyOf(scenario());
    const bool isSame =
        earlier && earlier->scenario().rules == scenario().rules && earlier->rules_->vocabulary == vocabulary;
    rules_ = isSame
                 ? earlier->rules_
                 : std::make_shared<const rules::Program>(rules::compile(vocabulary, scenario().rules.text));
    constexpr std::size_t kProgramBytesPerByte = 100;
    ownBytes_ += scenario().rules.text.size() * (isSame ? 1 : kProgramBytesPerByte);
    for (const RuleTable& table : scenario().tables)
        ownBytes_ += table.rows.size();
}

void World::joinFloors(const World* earlier) {
    if (earlier && haveSameWaysIndoors(earlier->scenario(), scenario())) {
        floorRouters_ = earlier->floorRouters_;
        return;
    }
    for (const Tower& tower : city().towers) {
        floorRouters_.growTo(scenario().towers.size());
        if (floorRouters_[tower.design])
            continue;
        FloorGraph graph =
            earlier ? earlier->floorRouters_[tower.design]->graph() : FloorGraph(scenario(), tower.design);
        graph.update(scenario());
        floorRouters_[tower.design] =
            std::make_shared<const FloorRouter>(std::move(graph), scenario(), tower.design);
    }
}

/// Of those in use.
std::vector<PlaceId> World::placesWhere(const std::function<bool(std::size_t variant)>& isWanted) const {
    std::vector<bool> areWanted;
    for (const Variant& variant : premises_->variants)
        areWanted.push_back(variant.isInUse && isWanted(areWanted.size()));
    std::vector<PlaceId> places;
    for (const PlaceId place : premises_->doorways.ids())
        if (areWanted[doorwayOf(place).variant])
            places.push_back(place);
    return places;
}

std::shared_ptr<const NearestPlaces> World::nearestAmong(std::vector<PlaceId> among, std::size_t count,
                                                         const World* earlier) {
    std::shared_ptr<const NearestPlaces> places;
    for (const World* world : {earlier, static_cast<const World*>(this)}) {
        if (!world || world->router_ != router_)
            continue;
        const auto hasSameDoor = [&](PlaceId place) {
            return world->doorwayOf(place).door == doorwayOf(place).door;
        };
        for (const Nearest& known : world->nearest_)
            if (known.count == count && known.among == among && std::ranges::all_of(among, hasSameDoor))
                places = known.places;
    }
    ownBytes_ += among.size() * sizeof(PlaceId) +
                 (places ? 0 : city().walks.nodes.size() * count * sizeof(Destination));
    if (!places)
        places = std::make_shared<const NearestPlaces>(city(), router_->adjacency(), among, count);
    return nearest_.emplace_back(std::move(among), count, std::move(places)).places;
}

PlaceId World::nearestGate(Spot from) const {
    const Destinations near =
        gates_ ? gates_->from(city().walks.edges[from.edge], from.along) : Destinations();
    return near.size() > 0 ? near.begin()->place : PlaceId();
}

} // namespace workaday
