#include "mind/population.h"

#include "base/dice.h"

namespace workaday {
namespace {

std::vector<PlaceId> placesWithRole(PlaceRole role, const Scenario& scenario, const City& city) {
    std::vector<PlaceId> found;
    for (const PlaceId place : city.places.ids())
        if (scenario.placeKinds[city.places[place].kind].role == role)
            found.push_back(place);
    return found;
}

float factorWithin(double spread, Dice dice) {
    return static_cast<float>(dice.between(1 - spread, 1 + spread));
}

} // namespace

Population::Population(const Scenario& scenario, const City& city) : needCount_(scenario.needs.size()) {
    const std::vector<PlaceId> homes = placesWithRole(PlaceRole::Home, scenario, city);
    const std::vector<PlaceId> workplaces = placesWithRole(PlaceRole::Workplace, scenario, city);
    const std::int64_t seed = scenario.seed;
    const auto count = static_cast<std::size_t>(scenario.people.count);
    growthFactors_.reserve(count * needCount_);
    for (std::size_t person = 0; person < count; ++person) {
        traits_.add({
            .home = Dice(seed, Purpose("home"), person).oneOf(homes),
            .workplace =
                workplaces.empty() ? PlaceId() : Dice(seed, Purpose("workplace"), person).oneOf(workplaces),
            .paceFactor = factorWithin(scenario.people.walkSpeedSpread, {seed, Purpose("pace"), person}),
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

} // namespace workaday
