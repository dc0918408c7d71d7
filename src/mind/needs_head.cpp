#include "mind/needs_head.h"

#include "mind/satisfaction.h"

#include <cmath>
#include <optional>

namespace workaday {
namespace {

const NeedsHeadSettings& settingsOf(const Person& person) {
    return person.world().scenario().needsHead;
}

/// When someone who has just thought thinks again, unless they finish first.
Time routineThought(const Person& person) {
    const double jitter =
        diceFor(person, Purpose("next thought")).between(-1, 1) * settingsOf(person).thinkSpread;
    return person.now() + std::max(kMinute, durationOf(settingsOf(person).thinkEvery + jitter, kMinute));
}

/// Whether no rival could reach the score at a place that the person is not at or heading for.
bool isUnrivalled(const Model& model, const Outlook& outlook, ActivitySet rivals, ActivityId underWay,
                  double score) {
    for (const ActivityId activity : model.scenario().activities.ids())
        if (rivals[activity.index()] &&
            scoreCeiling(model, outlook, {.activity = activity, .isUnderWay = activity == underWay}) >= score)
            return false;
    return true;
}

/// A walker's goal, if nothing could beat it wherever they have got to. That spares finding their path.
std::optional<Intention> unbeatableGoal(const Person& person, const Outlook& outlook, ActivitySet onOffer) {
    const Situation& current = person.situation();
    if (!current.isWalking() || !onOffer[current.activity.index()])
        return std::nullopt;
    const Model& model = person.world().model();
    // A longer walk scores no more, so a bound will do, unless the time of arriving matters.
    const bool isAlwaysOpen = person.world().hoursAt(current.place).isAllDay();
    const Intention goal{current.activity,
                         {current.place, isAlwaysOpen ? person.mostDistanceLeft() : person.distanceLeft()}};
    const double goalScore = score(model, outlook, person.prospect(goal.activity, goal.destination));
    if (goalScore <= scoreFloor(model) || !person.isOpenOnArrival(goal.activity, goal.destination))
        return std::nullopt;
    return isUnrivalled(model, outlook, onOffer, goal.activity, goalScore) ? std::optional(goal)
                                                                           : std::nullopt;
}

/// Whether deciding would change nothing, as far as the person's own state shows. Someone busy must be at a
/// place that is open.
bool isSureToCarryOn(const Person& person, const Outlook& outlook) {
    const Model& model = person.world().model();
    const Situation& current = person.situation();
    const ActivitySet onOffer = activitiesOnOffer(model, outlook, current.activity);
    if (current.leg != Leg::Doing)
        return onOffer.none() || unbeatableGoal(person, outlook, onOffer);
    if (!onOffer[current.activity.index()])
        return false;
    const ActivitySet rivals = ActivitySet(onOffer).reset(current.activity.index());
    const double floor = scoreFloor(model);
    if (rivals.none() && std::isinf(floor))
        return true;
    const double staying = score(model, outlook, person.prospect(current.activity, {current.place, 0}));
    return staying > floor && isUnrivalled(model, outlook, rivals, current.activity, staying);
}

/// Of the activities with no open place, the best that could have won.
ActivityId mostMissed(const Model& model, const Outlook& outlook, ActivitySet closed,
                      const Shortlist& shortlist) {
    ActivityId missed;
    double best = shortlist.bar();
    for (const ActivityId activity : model.scenario().activities.ids()) {
        if (!closed[activity.index()])
            continue;
        if (const double ceiling = scoreCeiling(model, outlook, {.activity = activity}); ceiling >= best) {
            best = ceiling;
            missed = activity;
        }
    }
    return missed;
}

} // namespace

bool NeedsHead::staysFor(const Person& person, ActivityId activity) {
    const Situation& current = person.situation();
    return activity == current.activity && !current.isWalking() &&
           person.world().isOpenFor(activity, current.place, person.now());
}

Destinations NeedsHead::placesFor(const Person& person, ActivityId activity, Spot spot) {
    const Situation& current = person.situation();
    Destinations destinations = person.destinationsFor(activity, spot);
    // On the way, other places can come nearer than the goal; it stays an option.
    if (activity == current.activity && !destinations.contains(current.place))
        if (const Destination goal = person.destination(current.place, spot);
            person.isOpenOnArrival(activity, goal))
            destinations.add(goal);
    return destinations;
}

Shortlist NeedsHead::emptyShortlist(const Person& person) {
    return {static_cast<std::size_t>(settingsOf(person).chooseAmong), scoreFloor(person.world().model())};
}

/// A draw at every thought would make people drop what is still the best thing to do.
bool NeedsHead::drawsFrom(const Shortlist& shortlist, const Person& person) {
    return shortlist.entries().size() > 1 &&
           !changesNothing(shortlist.entries().front().intention, person.situation());
}

Intention NeedsHead::chooseFrom(const Shortlist& shortlist, const Person& person) {
    if (drawsFrom(shortlist, person))
        return shortlist.draw(diceFor(person, Purpose("choice"))).intention;
    return shortlist.entries().empty() ? Intention() : shortlist.entries().front().intention;
}

Intention NeedsHead::decide(const Person& person) const {
    const Model& model = person.world().model();
    const Situation& current = person.situation();
    const Outlook outlook = person.outlook();
    const ActivitySet onOffer = activitiesOnOffer(model, outlook, current.activity);
    if (onOffer.none())
        return {};

    Shortlist shortlist = emptyShortlist(person);
    const auto consider = [&](ActivityId activity, Destination destination) {
        const Prospect prospect = person.prospect(activity, destination);
        shortlist.consider({activity, destination}, score(model, outlook, prospect),
                           precedenceOf(model, outlook, prospect));
    };
    // What they are doing comes first, since it usually sets a bar that spares asking the way to anything
    // else.
    const bool stays =
        current.activity && onOffer[current.activity.index()] && staysFor(person, current.activity);
    if (stays)
        consider(current.activity, {current.place, 0});
    else if (const std::optional<Intention> goal = unbeatableGoal(person, outlook, onOffer))
        return *goal;

    std::optional<Spot> spot;
    ActivitySet closed;
    for (const ActivityId activity : model.scenario().activities.ids()) {
        const bool isUnderWay = activity == current.activity;
        if (!onOffer[activity.index()] || (stays && isUnderWay) ||
            (!shortlist.entries().empty() &&
             scoreCeiling(model, outlook, {.activity = activity, .isCurrent = isUnderWay}) < shortlist.bar()))
            continue;
        if (!spot)
            spot = person.spot();
        const Destinations places = placesFor(person, activity, *spot);
        for (const Destination& destination : places)
            consider(activity, destination);
        closed[activity.index()] = places.size() == 0;
    }
    Intention chosen = chooseFrom(shortlist, person);
    if (person.commons())
        chosen.missed = mostMissed(model, outlook, closed & ~model.pastimes(), shortlist);
    return chosen;
}

Time NeedsHead::firstThought(const Person& person) const {
    const double minutes =
        diceFor(person, Purpose("first thought")).between(0, settingsOf(person).thinkEvery);
    return timeOfSatisfaction(person, person.now() + durationOf(minutes, kMinute));
}

Time NeedsHead::nextThought(const Person& person) const {
    return timeOfSatisfaction(person, routineThought(person));
}

void NeedsHead::foresee(const Person& person, Time limit, std::vector<Time>& thoughts) const {
    const Situation& current = person.situation();
    // With commons, a line or a closure can change any choice.
    if (person.commons() || thoughts.back() >= limit ||
        (current.leg == Leg::Doing && !staysFor(person, current.activity)))
        return;
    Person later = person;
    later.moveTo(thoughts.back());
    // Drawn before it is known to be wanted, so that the processor works on both at once.
    Time routine = routineThought(later);
    Outlook outlook = later.outlook();
    while (isSureToCarryOn(later, outlook)) {
        const Time next = timeOfSatisfaction(later, routine, &outlook);
        thoughts.push_back(next);
        // A finish is hardly ever followed by carrying on.
        if (next >= limit || next != routine)
            return;
        later.moveTo(next);
        routine = routineThought(later);
        later.update(outlook);
    }
}

Time NeedsHead::reviseThought(const Person& person, Time pending) const {
    const Duration longestWait =
        durationOf(settingsOf(person).thinkEvery + settingsOf(person).thinkSpread, kMinute);
    if (pending > person.now() + longestWait)
        return firstThought(person);
    // Finishes are timed only so exactly, and one that has hardly moved is left where it is.
    const Time satisfied = timeOfSatisfaction(person, pending);
    return pending - satisfied > 2 * kFinishPrecision ? satisfied : pending;
}

} // namespace workaday
