#include "mind/satisfaction.h"

#include <optional>

namespace workaday {
namespace {

/// Far more than rounding can move a level by.
constexpr double kRounding = 1e-7;

struct Bracket {
    Time unsatisfied;
    Time satisfied;
};

/// It is the halving that defines the time of a finish.
template <typename Predicate>
Bracket halve(Bracket bracket, Predicate isUnsatisfiedAt) {
    Duration length = bracket.satisfied - bracket.unsatisfied;
    while (length > kFinishPrecision) {
        // In arithmetic, since a branch would be guessed wrong half the time.
        const Duration half = length / 2;
        const int isLater = isUnsatisfiedAt(bracket.unsatisfied + half) ? 1 : 0;
        bracket.unsatisfied += isLater * half;
        length = half + isLater * (length - 2 * half);
    }
    return {bracket.unsatisfied, bracket.unsatisfied + length};
}

/// Halves toward an estimate by Newton's method. For a need that only falls, if the last two bounds prove
/// right then so did every step.
std::optional<Time> estimatedFinish(const Person& person, NeedId need, double level, Time latest) {
    const double satisfied = person.world().scenario().needsHead.satisfied;
    const auto improved = [&](Time time, double levelThen) -> std::optional<Time> {
        const double fall = person.steadyFallAt(need, time);
        if (fall <= kRounding)
            return std::nullopt;
        return std::clamp(time + durationOf((levelThen - satisfied) / fall, kHour), person.now(), latest);
    };
    std::optional<Time> estimate = improved(person.now(), level);
    if (estimate)
        estimate = improved(*estimate, person.needAt(need, *estimate));
    if (!estimate)
        return std::nullopt;
    const Bracket found =
        halve({person.now(), latest}, [until = *estimate](Time time) { return time < until; });
    if (person.needAt(need, found.unsatisfied) > satisfied + kRounding &&
        person.needAt(need, found.satisfied) < satisfied - kRounding)
        return found.satisfied;
    return std::nullopt;
}

} // namespace

Time timeOfSatisfaction(const Person& person, Time latest, const Outlook* outlook) {
    if (person.situation().leg != Leg::Doing)
        return latest;
    const Advertisement& advertisement = person.world().model().advertisementOf(person.situation().activity);
    const double satisfied = person.world().scenario().needsHead.satisfied;
    bool hasPurpose = advertisement.isPastime;
    for (const Effect& effect : advertisement.effects) {
        const NeedId need = effect.need;
        if (!advertisement.served[need.index()])
            continue;
        const double level = outlook ? outlook->levels[need] : person.need(need);
        if (level <= satisfied)
            continue;
        hasPurpose = true;
        // Growth only delays it, so mostly the relief alone shows that it is not yet.
        const double mostRelief = person.profile().reliefs[person.situation().activity][need] *
                                  countOf(latest - person.now(), kHour);
        const auto isUnsatisfiedAt = [&](Time time) { return person.needAt(need, time) > satisfied; };
        if (level - std::max(0.0, mostRelief) > satisfied + kRounding || isUnsatisfiedAt(latest))
            continue;
        const std::optional<Time> estimated = estimatedFinish(person, need, level, latest);
        latest = estimated ? *estimated : halve({person.now(), latest}, isUnsatisfiedAt).satisfied;
    }
    return hasPurpose ? latest : std::min(latest, person.now() + kFinishPrecision);
}

} // namespace workaday
