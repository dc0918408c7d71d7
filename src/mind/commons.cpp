#include "mind/commons.h"

#include <algorithm>
#include <numeric>

namespace workaday {
namespace {

double happinessAfter(const PerCause<float>& lost) {
    return std::clamp(1 - std::accumulate(lost.items.begin(), lost.items.end(), 0.0), 0.0, 1.0);
}

} // namespace

Duration PlaceState::expectedWait(const PlaceKind& kind) const {
    if (kind.capacity == 0 || (line.empty() && hasFreeSeat(kind)))
        return {};
    const Duration stay = kind.service > 0 ? durationOf(kind.service, kMinute) : usualStay;
    return stay * (std::ssize(line) + 1) / kind.capacity;
}

double Standing::happiness() const {
    return happinessAfter(lost);
}

Cause Standing::chiefCause() const {
    const auto* greatest = std::ranges::max_element(lost.items);
    return *greatest > 0 ? Cause(static_cast<std::size_t>(greatest - lost.items.begin())) : Cause();
}

double Car::floorAt(Time time) const {
    return isMoving() ? from + (to - from) * std::clamp(countOf(time - since, until - since), 0.0, 1.0) : to;
}

Duration Totals::liftWaitAt(double quantile) const {
    const double wanted =
        quantile * static_cast<double>(std::accumulate(liftWaits.begin(), liftWaits.end(), std::uint64_t{0}));
    std::size_t steps = 0;
    for (double counted = 0; counted < wanted; ++steps)
        counted += static_cast<double>(liftWaits[steps]);
    return static_cast<int>(steps) * kWaitStep;
}

double Mood::happiness() const {
    return happinessAfter(lost);
}

PlaceId Commons::openRequestAt(Time time) const {
    const auto open =
        std::ranges::find_if(requests, [&](PlaceId place) { return places[place].answeredUntil <= time; });
    return open == requests.end() ? PlaceId() : *open;
}

Mood Commons::mood(const HappinessSettings& settings) const {
    Mood mood;
    PerCause<double> sums;
    double present = 0;
    for (const Standing& standing : standings) {
        if (standing.isAbsent)
            continue;
        ++present;
        for (const Cause cause : sums.ids())
            sums[cause] += standing.lost[cause];
        mood.unhappy += standing.happiness() < settings.unhappyBelow ? 1 : 0;
        mood.inLines += standing.line ? 1 : 0;
    }
    for (const Cause cause : sums.ids())
        mood.lost[cause] = static_cast<float>(sums[cause] / std::max(1.0, present));
    for (const Bank& bank : banks)
        mood.atLifts += static_cast<std::uint32_t>(bank.waiting.size());
    return mood;
}

std::size_t Commons::bytes() const {
    return places.size() * sizeof(PlaceState) + standings.size() * sizeof(Standing) +
           totals.liftWaits.size() * sizeof(std::uint64_t);
}

bool needsCommons(const Scenario& scenario) {
    const auto keepsAccounts = [](const PlaceKind& kind) {
        return kind.capacity > 0 || kind.service > 0 || kind.price > 0 || kind.rent > 0 ||
               kind.closesAfter > 0 || kind.wear > 0;
    };
    return hasRules(scenario) || scenario.people.startOutside ||
           std::ranges::any_of(scenario.groups, &Group::startOutside) || hasRoads(scenario) ||
           scenario.happiness.enabled || !scenario.scripts.empty() || !scenario.oneOffs.empty() ||
           !scenario.towers.empty() || std::ranges::any_of(scenario.placeKinds, keepsAccounts);
}

} // namespace workaday
