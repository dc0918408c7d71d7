#include "citygen/pitches.h"

#include "base/dice.h"
#include "scenario/floor_plan.h"

#include <algorithm>

namespace workaday {
namespace {

/// A kind of home or workplace has one place for so many stalls.
constexpr int kStallsPerPrivatePlace = 40;

double weightOf(const PlaceKind& kind) {
    return kind.centre + kind.ring + kind.outskirts + kind.riverside;
}

bool isSmall(PlaceForm form) {
    return form == PlaceForm::Stall || form == PlaceForm::Toilets || form == PlaceForm::Shop ||
           form == PlaceForm::House;
}

IdVector<PlaceKindId, int> countPlaces(const Scenario& scenario) {
    IdVector<PlaceKindId, int> counts(scenario.placeKinds.size());
    std::vector<PlaceKindId> sharing;
    for (const PlaceKindId id : scenario.placeKinds.ids()) {
        const PlaceKind& kind = scenario.placeKinds[id];
        if (!kind.isZoned())
            continue;
        counts[id] = 1;
        if (kind.role == PlaceRole::Public)
            sharing.push_back(id);
        else if (kind.role != PlaceRole::Gate && kind.form != PlaceForm::Entrance)
            counts[id] += scenario.city.stalls / kStallsPerPrivatePlace;
    }
    // Sainte-Laguë's method, after one each.
    const auto claimOf = [&](PlaceKindId id) {
        return weightOf(scenario.placeKinds[id]) / (counts[id] + 0.5);
    };
    for (auto given = std::ssize(sharing); !sharing.empty() && given < scenario.city.stalls; ++given)
        ++counts[std::ranges::max(sharing, {}, claimOf)];
    return counts;
}

} // namespace

Tenants findTenants(const Scenario& scenario) {
    struct Turn {
        double position;
        Tenant tenant;
    };
    std::vector<Turn> turns;
    const auto spread = [&](Tenant tenant, int count, const std::string& name) {
        Dice dice(scenario.seed, Purpose("tenants"), hashName(name));
        for (int index = 0; index < count; ++index)
            turns.push_back({(index + dice.unit()) / count, tenant});
    };

    Tenants tenants;
    const IdVector<PlaceKindId, int> counts = countPlaces(scenario);
    for (const PlaceKindId id : scenario.placeKinds.ids()) {
        const PlaceKind& kind = scenario.placeKinds[id];
        if (!tenants.entrance && counts[id] > 0 && kind.form == PlaceForm::Entrance &&
            kind.role != PlaceRole::Public)
            tenants.entrance = id;
        else
            spread({id, {}}, counts[id], kind.name);
    }
    for (const DesignId id : scenario.towers.ids())
        spread({{}, id}, countBuilt(scenario, scenario.towers[id]), scenario.towers[id].name);

    std::ranges::stable_sort(turns, {}, &Turn::position);
    for (const auto& [position, tenant] : turns)
        (tenant.kind && isSmall(scenario.placeKinds[tenant.kind].form) ? tenants.small : tenants.large)
            .push_back(tenant);
    return tenants;
}

} // namespace workaday
