#include "analysis/why/routine_reasons.h"

#include "analysis/routine_words.h"
#include "base/phrase.h"

namespace workaday {
namespace {

/// The rolls of one-offs are told for this long after they fell.
constexpr Duration kRollsTold = 4 * kHour;

std::string describeRoll(const Person& person, const Occurrence& oneOff) {
    const std::string& name = person.world().scenario().oneOffs[OneOffId(oneOff.entry->index)].name;
    const double roll = rollFor(person, oneOff);
    const int decimals = std::abs(roll - oneOff.entry->chance) < 0.01 ? 4 : 2;
    const std::string when = formatClock(oneOff.start);
    return roll < oneOff.entry->chance
               ? say("Roll for “{0}” at {1}: {2:.{4}f}, which is below {3}, so yes.", name, when, roll,
                     oneOff.entry->chance, decimals)
               : say("Roll for “{0}” at {1}: {2:.{4}f}, which is not below {3}, so no.", name, when, roll,
                     oneOff.entry->chance, decimals);
}

/// Of one that they rolled yes for, and that came while the last one-off that they began was running.
std::string describeDelay(const Person& person, const Occurrence& oneOff) {
    const std::vector<Occurrence> all = oneOffsAround(person);
    const auto last = std::ranges::find_if(
        all, [&](const Occurrence& one) { return one.isThatOf(person.memory()->oneOff); });
    if (rollFor(person, oneOff) >= oneOff.entry->chance || last == all.end() || last->start >= oneOff.start)
        return {};
    const bool hasLapsed =
        countOf(person.now() - oneOff.start, kMinute) > person.world().scenario().routineHead.lapses;
    return ' ' + (hasLapsed ? say("It lapsed while they were busy with another.")
                            : say("It waits for the one under way."));
}

void addEntryAndRolls(const Person& person, const Agendum& agendum, Explanation& explanation) {
    const Scenario& scenario = person.world().scenario();
    const std::string& schedule = scenario.schedules[person.profile().schedule].name;
    const Cursor* oneOff = person.memory() ? &person.memory()->oneOff : nullptr;
    const std::string span = agendum.span ? say("“{}” since {}", nameOfSpan(person, *agendum.span.entry),
                                                formatClock(agendum.span.start + 2 * kDay))
                                          : say("a gap between spans");
    explanation.routine.push_back(
        oneOff && oneOff->isRunning()
            ? say("Entry of {}: “{}”, which interrupts {}.", schedule, nameOf(*oneOff, scenario), span)
            : say("Entry of {}: {}.", schedule, span));
    for (const Occurrence& occurrence : oneOffsAround(person)) {
        const bool isUnderWay = oneOff && oneOff->isRunning() && occurrence.isThatOf(*oneOff);
        if (occurrence.start > person.now()) {
            const std::string& name = scenario.oneOffs[OneOffId(occurrence.entry->index)].name;
            const std::string when =
                dayOf(occurrence.start) == dayOf(person.now())
                    ? formatClock(occurrence.start)
                    : say("{} on day {}", formatClock(occurrence.start), dayOf(occurrence.start));
            explanation.whatIfs.push_back(say("The next one-off is “{}” at {}, with a chance of {:.0f} %.",
                                              name, when, 100 * occurrence.entry->chance));
            break;
        }
        if (isUnderWay || occurrence.start > person.now() - kRollsTold)
            explanation.routine.push_back(describeRoll(person, occurrence) +
                                          describeDelay(person, occurrence));
    }
}

std::string whyFailed(const Person& person, const Engagement& engagement) {
    const Program& program = engagement.entry.program;
    if (engagement.cursor.task >= program.size())
        return say("the script has been changed since");
    const Task& task = program[engagement.cursor.task];
    if (task.kind == Task::Kind::Remember)
        return say("no place was open to them to {}", labelOf(person, {task.activity, {}}));
    if (task.kind == Task::Kind::Pick)
        return say("the city has no {}", person.world().scenario().placeKinds[task.picked].name);
    if (task.kind != Task::Kind::Visit)
        return say("the script has been changed since");
    const auto [activity, destination, missed] = goalOf(person, engagement, task);
    if (!destination.place)
        return task.where == Task::Where::Job ? say("they have no job")
                                              : say("no step has remembered a target");
    const std::string title = person.world().city().titleOf(destination.place);
    if (person.world().isLost(destination.place))
        return say("{}: {}", title, whyClosed(person, destination));
    if (!activity)
        return say("{} offers nothing to do", title);
    const Destination there = person.destination(destination.place, person.spot());
    return person.isOpenOnArrival(activity, there) ? say("they could not get into {}", title)
                                                   : say("{}: {}", title, whyClosed(person, there));
}

/// A one-off that has just been given up leaves no other trace in the decision.
void addFailedOneOff(const Person& person, Explanation& explanation) {
    const Cursor& cursor = person.memory()->oneOff;
    if (cursor.state != Cursor::State::Failed || cursor.began != person.now())
        return;
    const Engagement given{cursor, person.world().model().routines().oneOff(OneOffId(cursor.entry))};
    explanation.routine.push_back(
        say("Gave up “{}”: {}.", nameOf(cursor, person.world().scenario()), whyFailed(person, given)));
}

void explainPause(const Person& person, const Engagement& engagement, Explanation& explanation) {
    const std::string& entry = nameOf(engagement.cursor, person.world().scenario());
    const bool hasFailed = engagement.cursor.state == Cursor::State::Failed;
    explanation.options.push_back(
        idleOption(person, 1, hasFailed ? say("they will try again") : say("done with it")));
    explanation.summary =
        hasFailed
            ? say("{} gave up “{}”: {}.", person.name(), entry, whyFailed(person, engagement))
            : say("{} had nothing to do: the script of “{}” has come to its end.", person.name(), entry);
}

void explainScript(const Person& person, const Engagement& engagement, Explanation& explanation) {
    const Task* task = engagement.task();
    if (!task)
        return explainPause(person, engagement, explanation);
    const std::string& entry = nameOf(engagement.cursor, person.world().scenario());
    if (const std::string step = describeStep(person, *task); !step.empty())
        explanation.routine.push_back(say("Script {}.", step));
    const Intention choice = headOf(person).decide(person);
    if (task->kind != Task::Kind::Visit) {
        explanation.options.push_back(chosenOption(person, choice, say("until a request comes")));
        explanation.summary = say("{} waited for a repair request, as “{}” says.", person.name(), entry);
        return;
    }
    explanation.summary =
        say("{} chose to {}: their schedule says “{}”.", person.name(), labelOf(person, choice), entry);
    const bool carriesOn = changesNothing(choice, person.situation());
    const Task* chooser = task->back ? &engagement.entry.program[*task->back] : nullptr;
    if (!carriesOn && chooser && chooser->activity == choice.activity &&
        engagement.cursor.began == person.now() &&
        choosePlace(person, choice.activity).place == choice.destination.place) {
        addPlacesCompared(person, choice, explanation);
        addClosedPlaces(person, choice.activity, true, explanation);
    } else {
        explanation.options.push_back(
            chosenOption(person, choice, carriesOn ? say("already under way") : say("the step says so")));
    }
}

} // namespace

void explainRoutine(const Person& person, Explanation& explanation) {
    const Agendum agendum = agendumOf(person);
    const std::optional<Engagement> engagement = engagementOf(person, agendum);
    if (!engagement && agendum.isFree)
        explainNeeds(person, explanation);
    else if (!engagement)
        explainSpan(person, agendum, explanation);
    if (!person.profile().schedule)
        return;
    addEntryAndRolls(person, agendum, explanation);
    if (person.memory())
        addFailedOneOff(person, explanation);
    if (engagement)
        explainScript(person, *engagement, explanation);
    else if (agendum.isFree)
        explanation.routine.push_back(say("It leaves the time to their needs."));
}

} // namespace workaday
