#include "analysis/why/routine_reasons.h"
#include "base/phrase.h"
#include "mind/routine_head.h"

#include <algorithm>

namespace workaday {
namespace {

bool followsTimetable(const Person& person) {
    return !person.profile().schedule;
}

void addOtherActivities(const Person& person, ActivityId current, Explanation& explanation) {
    const Duration now = shiftedTimeOfDay(person.now(), person.profile().shift);
    for (const ActivityId activity : person.world().scenario().activities.ids()) {
        std::optional<Duration> wait;
        for (const Routines::Entry& line : weekOf(person).spans)
            if (line.activity == activity)
                wait = std::min(wait.value_or(kDay), (line.start + kDay - now) % kDay);
        if (activity != current)
            explanation.options.push_back(
                optionFor(person, {activity, {}},
                          wait ? say("not on the timetable until {}", formatClock(person.now() + *wait))
                               : say("not on the timetable")));
    }
}

/// With the reason for the option of doing nothing.
std::pair<std::string, std::string> whyIdle(const Person& person, const Agendum& agendum,
                                            const std::string& source) {
    const std::string until = formatClock(agendum.until);
    if (!agendum.span)
        return followsTimetable(person)
                   ? std::pair(say("the timetable is empty"), say("the timetable is empty"))
                   : std::pair(say("no span of {} covers this time", source), say("between spans"));
    const std::string& entry = nameOfSpan(person, *agendum.span.entry);
    if (!agendum.span.entry->activity)
        return {say("{}'s “{}” names no activity until {}", source, entry, until), say("free time")};
    if (RoutineHead::isDoneWith(person, agendum.span))
        return {say("{} says “{}”, and they have been served", source, entry), say("done with it")};
    return {say("{} says “{}”, but no place was open for it", source, entry),
            say("waiting for a place to open")};
}

} // namespace

const std::string& nameOfSpan(const Person& person, const Routines::Entry& span) {
    const Scenario& scenario = person.world().scenario();
    return followsTimetable(person) ? scenario.timetable[AppointmentId(span.index)].name
                                    : scenario.spans[SpanId(span.index)].name;
}

void addPlacesCompared(const Person& person, const Intention& choice, Explanation& explanation) {
    const double least = costOf(person, choice.destination);
    const bool isByWalkAlone = least == choice.destination.distance;
    Explanation::Option& chosen = explanation.options.emplace_back(
        optionFor(person, choice,
                  isByWalkAlone ? say("the nearest open place")
                                : say("the best of the open places, by way, wait and fancy")));
    chosen.score = 1;
    chosen.isChosen = true;
    const Duration shortest = chosen.walk;
    for (const Destination& place : person.destinationsFor(choice.activity, explanation.spot)) {
        if (place.place == choice.destination.place)
            continue;
        Explanation::Option& other =
            explanation.options.emplace_back(optionFor(person, {choice.activity, place}));
        const double cost = costOf(person, place);
        other.score = least / std::max(1.0, cost);
        if (const Duration wait = person.expectedWaitAt(place.place); wait > Duration(0))
            other.reason = say("a wait of about {}", formatWalk(wait));
        else
            other.reason = other.walk >= shortest ? say("{} further", formatWalk(other.walk - shortest))
                                                  : say("nearer, but not to their fancy");
        if (explanation.whatIfs.empty() && isByWalkAlone && cost == place.distance)
            explanation.whatIfs.push_back(say("They would {2} if that walk were {0} shorter ({1}).",
                                              formatWalk(other.walk - shortest), formatWalk(shortest),
                                              other.label));
    }
}

void explainSpan(const Person& person, const Agendum& agendum, Explanation& explanation) {
    const std::string source = followsTimetable(person) ? say("the timetable") : say("their schedule");
    const Intention choice = headOf(person).decide(person);
    const bool carriesOn = choice.activity && changesNothing(choice, person.situation());
    if (carriesOn) {
        explanation.options.push_back(chosenOption(person, choice, say("already under way")));
    } else if (choice.activity) {
        addPlacesCompared(person, choice, explanation);
    } else {
        const auto [why, reason] = whyIdle(person, agendum, source);
        explanation.options.push_back(idleOption(person, 1, reason));
        explanation.summary = say("{} had nothing to do: {}.", person.name(), why);
    }
    if (!agendum.span)
        return;
    const std::string until = formatClock(agendum.until);
    if (choice.activity)
        explanation.summary =
            say("{} chose to {}: {} says “{}” until {}.", person.name(), labelOf(person, choice), source,
                nameOfSpan(person, *agendum.span.entry), until);
    const ActivityId wanted = choice.activity ? choice.activity : choice.missed;
    if (wanted && !carriesOn)
        addClosedPlaces(person, wanted, static_cast<bool>(choice.activity), explanation);
    if (followsTimetable(person)) {
        addOtherActivities(person, agendum.span.entry->activity, explanation);
        explanation.whatIfs.push_back(say("No need enters the choice. The next line comes at {}.", until));
    }
}

} // namespace workaday
