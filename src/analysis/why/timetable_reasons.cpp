#include "analysis/why/reasons.h"
#include "base/phrase.h"
#include "mind/timetable_head.h"

namespace workaday {
namespace {

/// The chosen place scores 1, and another the share of its own walk that the chosen one's is.
void addPlaces(const Person& person, const Intention& choice, Explanation& explanation) {
    Explanation::Option& chosen = explanation.options.emplace_back(optionFor(person, choice));
    chosen.score = 1;
    chosen.isChosen = true;
    if (changesNothing(choice, person.situation())) {
        chosen.reason = say("already under way");
        return;
    }
    chosen.reason = say("the nearest open place");
    const Duration shortest = chosen.walk;
    for (const Destination& place : person.destinationsFor(choice.activity, explanation.spot)) {
        if (place.place == choice.destination.place)
            continue;
        Explanation::Option& other =
            explanation.options.emplace_back(optionFor(person, {choice.activity, place}));
        other.score = static_cast<double>(choice.destination.distance) / std::max(1, place.distance);
        other.reason = say("{} further", formatWalk(other.walk - shortest));
        if (explanation.whatIfs.empty())
            explanation.whatIfs.push_back(say("They would {2} if that walk were {0} shorter ({1}).",
                                              formatWalk(other.walk - shortest), formatWalk(shortest),
                                              other.label));
    }
}

void addOtherActivities(const Person& person, ActivityId current, Explanation& explanation) {
    const Duration now = shiftedTimeOfDay(person.now(), person.profile().shift);
    for (const ActivityId activity : person.world().scenario().activities.ids()) {
        std::optional<Duration> wait;
        for (const Model::Line& line : person.world().model().timetable())
            if (line.activity == activity)
                wait = std::min(wait.value_or(kDay), (line.timeOfDay + kDay - now) % kDay);
        if (activity != current)
            explanation.options.push_back(
                optionFor(person, {activity, {}},
                          wait ? say("not on the timetable until {}", formatClock(person.now() + *wait))
                               : say("not on the timetable")));
    }
}

} // namespace

void explainTimetable(const Person& person, Explanation& explanation) {
    if (person.world().model().timetable().empty()) {
        explanation.options.push_back(idleOption(person, 1, say("the timetable is empty")));
        explanation.summary = say("{} had nothing to do: the timetable is empty.", nameOf(person));
        return;
    }
    const auto [line, until] = TimetableHead::agendumOf(person);
    const std::string& entry = person.world().scenario().timetable[line.appointment].name;
    const Intention choice = headOf(person).decide(person);
    if (choice.activity) {
        addPlaces(person, choice, explanation);
        explanation.summary = say("{} chose to {}: the timetable says “{}” until {}.", nameOf(person),
                                  labelOf(person, choice), entry, formatClock(until));
    } else if (line.activity) {
        explanation.options.push_back(idleOption(person, 1, say("waiting for a place to open")));
        explanation.summary =
            say("{} had nothing to do: the timetable says “{}”, but no place was open for it.",
                nameOf(person), entry);
    } else {
        explanation.options.push_back(idleOption(person, 1, say("free time")));
        explanation.summary = say("{} had nothing to do: the timetable's “{}” names no activity until {}.",
                                  nameOf(person), entry, formatClock(until));
    }
    if (line.activity && !(choice.activity && changesNothing(choice, person.situation())))
        addClosedPlaces(person, line.activity, static_cast<bool>(choice.activity), explanation);
    addOtherActivities(person, line.activity, explanation);
    explanation.whatIfs.push_back(
        say("No need enters the choice. The next line comes at {}.", formatClock(until)));
}

} // namespace workaday
