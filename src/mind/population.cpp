#include "mind/population.h"

#include "base/dice.h"

namespace workaday {
namespace {

/// Where the people of one group live and work.
struct Haunts {
    std::vector<PlaceId> homes;
    std::vector<PlaceId> workplaces;
    bool workFromHome = false;
};

std::vector<PlaceId> placesFor(const std::string& kind, PlaceRole role, const Scenario& scenario,
                               const City& city) {
    std::vector<PlaceId> found;
    for (const PlaceId place : city.places.ids())
        if (const PlaceKind& its = scenario.placeKinds[city.places[place].kind];
            kind.empty() ? its.role == role : its.name == kind)
            found.push_back(place);
    return found;
}

Haunts hauntsOf(const Group& group, const Scenario& scenario, const City& city) {
    return {placesFor(group.home, PlaceRole::Home, scenario, city),
            placesFor(group.workplace, PlaceRole::Workplace, scenario, city),
            !group.home.empty() && group.home == group.workplace};
}

float factorWithin(double spread, Dice dice) {
    return static_cast<float>(dice.between(1 - spread, 1 + spread));
}

/// Steps of the golden ratio fill any stretch evenly, so each group gets very nearly its share.
GroupId groupOf(const Scenario& scenario, std::size_t person) {
    constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15ULL;
    const std::uint64_t position = Dice(scenario.seed, Purpose("groups")).bits() + person * kGoldenStep;
    double remaining = static_cast<double>(position >> 11) * 0x1.0p-53;
    for (const GroupId group : scenario.groups.ids()) {
        remaining -= scenario.groups[group].share;
        if (remaining < 0)
            return group;
    }
    return {};
}

} // namespace

Population::Population(const Scenario& scenario, const City& city) : needCount_(scenario.needs.size()) {
    std::vector<Haunts> haunts{hauntsOf({}, scenario, city)};
    for (const Group& group : scenario.groups)
        haunts.push_back(hauntsOf(group, scenario, city));
    const std::int64_t seed = scenario.seed;
    const auto count = static_cast<std::size_t>(scenario.people.count);
    growthFactors_.reserve(count * needCount_);
    for (std::size_t person = 0; person < count; ++person) {
        const GroupId group = groupOf(scenario, person);
        const auto& [homes, workplaces, workFromHome] = haunts[group ? group.index() + 1 : 0];
        const PlaceId home = Dice(seed, Purpose("home"), person).oneOf(homes);
        particulars_.add({
            .home = home,
            .workplace = workFromHome         ? home
                         : workplaces.empty() ? PlaceId()
                                              : Dice(seed, Purpose("workplace"), person).oneOf(workplaces),
            .paceFactor = factorWithin(scenario.people.walkSpeedSpread, {seed, Purpose("pace"), person}),
            .group = group,
        });
        // Keyed by name, so that adding or removing a need leaves the others' draws alone.
        for (const Need& need : scenario.needs)
            growthFactors_.push_back(factorWithin(scenario.people.growthSpread,
                                                  {seed, Purpose("growth"), person, hashName(need.name)}));
    }
}

double startingLevel(std::int64_t seed, PersonId person, const Need& need) {
    return Dice(seed, Purpose("starting level"), person.index(), hashName(need.name))
        .between(need.start.from, need.start.to);
}

double strengthOf(std::int64_t seed, PersonId person, const Trait& trait) {
    return Dice(seed, Purpose("trait"), person.index(), hashName(trait.name))
        .between(trait.range.from, trait.range.to);
}

} // namespace workaday
