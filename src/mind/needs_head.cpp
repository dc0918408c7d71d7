#include "mind/needs_head.h"

#include <limits>
#include <optional>

namespace workaday {
namespace {

/// How exactly the end of an activity is timed.
constexpr Duration kFinishPrecision = kSecond;

} // namespace

double NeedsHead::score(double level, Duration walk, bool isCurrent) const {
    return level * level - settings_.walkCost * countOf(walk, kHour) + (isCurrent ? settings_.commitment : 0);
}

bool NeedsHead::isOnOffer(const Person& person, NeedId need, double level) const {
    const World& world = person.world();
    const bool isUnderWay = person.situation().activity == world.reliefOf(need);
    return level > settings_.satisfied && (isUnderWay || level > world.scenario().needs[need].threshold);
}

Intention NeedsHead::decide(const Person& person) const {
    const Situation& current = person.situation();
    std::optional<Spot> spot;
    Intention best;
    double bestScore = -std::numeric_limits<double>::infinity();
    const auto consider = [&](ActivityId activity, double level, Destination destination) {
        const bool isCurrent = activity == current.activity && destination.place == current.place;
        const double scored = score(level, person.timeToWalk(destination.distance), isCurrent);
        if (scored > bestScore) {
            best = {activity, destination};
            bestScore = scored;
        }
    };

    for (const NeedId need : person.world().scenario().needs.ids()) {
        const double level = person.need(need);
        if (!isOnOffer(person, need, level))
            continue;
        const ActivityId activity = person.world().reliefOf(need);
        // No walk to another place for the same activity can beat staying.
        if (person.isRelieving(need)) {
            consider(activity, level, {current.place, 0});
            continue;
        }
        // Nor can any place do better than one that takes no walk.
        if (score(level, Duration(0), activity == current.activity) <= bestScore)
            continue;

        if (!spot)
            spot = person.spot();
        Destinations destinations = person.destinationsFor(activity, *spot);
        // On the way, other places can come nearer than the goal; it stays an option.
        if (activity == current.activity && !destinations.contains(current.place))
            destinations.add(person.destination(current.place, *spot));
        for (const Destination& destination : destinations)
            consider(activity, level, destination);
    }
    return best;
}

Time NeedsHead::firstThought(const Person& person) const {
    const double minutes = diceFor(person, Purpose("first thought")).between(0, settings_.thinkEvery);
    return timeOfSatisfaction(person, person.now() + durationOf(minutes, kMinute));
}

Time NeedsHead::nextThought(const Person& person) const {
    const double jitter = diceFor(person, Purpose("next thought")).between(-1, 1) * settings_.thinkSpread;
    const Duration wait = std::max(kMinute, durationOf(settings_.thinkEvery + jitter, kMinute));
    return timeOfSatisfaction(person, person.now() + wait);
}

Time NeedsHead::reviseThought(const Person& person, Time pending) const {
    const Duration longestWait = durationOf(settings_.thinkEvery + settings_.thinkSpread, kMinute);
    if (pending > person.now() + longestWait)
        return firstThought(person);
    // Finishes are timed only so exactly, and one that has hardly moved is left where it is.
    const Time satisfied = timeOfSatisfaction(person, pending);
    return pending - satisfied > 2 * kFinishPrecision ? satisfied : pending;
}

/// When a need being relieved falls to the satisfied level, or `latest` if that is sooner.
Time NeedsHead::timeOfSatisfaction(const Person& person, Time latest) const {
    if (person.situation().leg != Leg::Doing)
        return latest;
    bool hasPurpose = false;
    for (const NeedId need : person.world().scenario().needs.ids()) {
        if (!person.isRelieving(need) || person.need(need) <= settings_.satisfied)
            continue;
        hasPurpose = true;
        if (person.needAt(need, latest) > settings_.satisfied)
            continue;
        for (Time unsatisfied = person.now(); latest - unsatisfied > kFinishPrecision;) {
            const Time middle = unsatisfied + (latest - unsatisfied) / 2;
            (person.needAt(need, middle) > settings_.satisfied ? unsatisfied : latest) = middle;
        }
    }
    return hasPurpose ? latest : std::min(latest, person.now() + kFinishPrecision);
}

} // namespace workaday
