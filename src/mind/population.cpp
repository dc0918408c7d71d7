#include "mind/population.h"

#include "base/dice.h"
#include "base/threads.h"
#include "mind/haunts.h"

namespace workaday {
namespace {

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

Population::Register housed(Population::Register everyone, const Scenario& scenario, const Cities& cities) {
    struct OfGroup {
        Haunts homes;
        Haunts workplaces;
        bool worksFromHome;
    };
    const auto hauntsOf = [&](const Group& group) {
        return OfGroup{{group.home, PlaceRole::Home, scenario, cities},
                       {group.workplace, PlaceRole::Workplace, scenario, cities},
                       !group.home.empty() && group.home == group.workplace};
    };
    std::vector<OfGroup> haunts{hauntsOf({})};
    std::ranges::transform(scenario.groups, std::back_inserter(haunts), hauntsOf);

    shareOutStretches(everyone.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t person = first; person < end; ++person) {
            Population::Particulars& own = everyone[PersonId(person)];
            const auto& [homes, workplaces, worksFromHome] = haunts[own.group ? own.group.index() + 1 : 0];
            const Dice dice(scenario.seed, Purpose("home"), person);
            const PlaceId home = homes.draw(dice);
            own.home = home ? home : homes.former(dice);
            own.isHomeless = !home;
            own.workplace =
                worksFromHome ? home : workplaces.draw({scenario.seed, Purpose("workplace"), person});
        }
    });
    return everyone;
}

Population::Register drawParticulars(const Scenario& scenario) {
    Population::Register everyone(static_cast<std::size_t>(scenario.people.count));
    for (const PersonId person : everyone.ids())
        everyone[person] = {.paceFactor = factorWithin(scenario.people.walkSpeedSpread,
                                                       {scenario.seed, Purpose("pace"), person.index()}),
                            .group = groupOf(scenario, person.index())};
    return everyone;
}

LargeVector<float> drawGrowthFactors(const Scenario& scenario) {
    const auto count = static_cast<std::size_t>(scenario.people.count);
    LargeVector<float> factors;
    factors.reserve(count * scenario.needs.size());
    // Keyed by name, so that adding or removing a need leaves the others' draws alone.
    for (std::size_t person = 0; person < count; ++person)
        for (const Need& need : scenario.needs)
            factors.push_back(factorWithin(scenario.people.growthSpread,
                                           {scenario.seed, Purpose("growth"), person, hashName(need.name)}));
    return factors;
}

} // namespace

Population::Population(const Scenario& scenario, const Cities& cities)
    : Population(housed(drawParticulars(scenario), scenario, cities), scenario.needs.size(),
                 drawGrowthFactors(scenario)) {}

Population::Population(Register particulars, std::size_t needCount, LargeVector<float> growthFactors)
    : particulars_(std::move(particulars)), needCount_(needCount),
      sharedFactors_(std::make_shared<const LargeVector<float>>(std::move(growthFactors))) {}

Population::Population(const Population& earlier, Register particulars)
    : particulars_(std::move(particulars)), needCount_(earlier.needCount_),
      sharedFactors_(earlier.sharedFactors_) {}

Population::Register Population::rehoused(const Scenario& scenario, const Cities& cities) const {
    return housed(particulars_, scenario, cities);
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
