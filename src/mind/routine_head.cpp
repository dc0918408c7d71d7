#include "mind/routine_head.h"

#include "mind/following.h"

namespace workaday {
namespace {

/// How often someone looks for a repair request while there is none.
constexpr Duration kLookForRequests = 2 * kMinute;

Move beginningOf(const Occurrence& occurrence, bool isOneOff) {
    return {.cursor = {.isOneOff = isOneOff,
                       .entry = occurrence.entry->index,
                       .day = occurrence.day,
                       .state = Cursor::State::UnderWay}};
}

/// What cannot wait until after a one-off: ending a stay that is over, and paying or mending there.
std::optional<Move> lastMoveHere(const Person& person, const Engagement& engagement) {
    const Task* task = engagement.task();
    const bool isBoundToPlace =
        task && (task->kind == Task::Kind::Pay || task->kind == Task::Kind::Mend ||
                 (task->kind == Task::Kind::Visit && !person.situation().isWalking() &&
                  goalOf(person, engagement, *task).destination.place == person.situation().place));
    return isBoundToPlace ? nextMoveIn(person, engagement) : std::nullopt;
}

Intention carryingOn(const Person& person) {
    const Situation& situation = person.situation();
    const bool mayStay = situation.leg == Leg::Doing &&
                         (!person.world().offersAt(situation.place)[situation.activity.index()] ||
                          person.world().hoursAt(situation.place).contain(person.now()));
    return mayStay ? Intention{situation.activity, {situation.place, 0}} : Intention();
}

Intention intentionIn(const Person& person, const Engagement& engagement) {
    const Task* task = engagement.task();
    if (!task || task->kind != Task::Kind::Visit)
        return task ? carryingOn(person) : Intention();
    Intention goal = goalOf(person, engagement, *task);
    if (!changesNothing(goal, person.situation()))
        goal.destination = person.destination(goal.destination.place, person.spot());
    return goal;
}

Intention intentionFor(const Person& person, ActivityId activity) {
    const Situation& situation = person.situation();
    const Time there = situation.isWalking() ? situation.arrival() : person.now();
    if (activity == situation.activity && person.world().isOpenFor(activity, situation.place, there))
        return {activity, {situation.place, 0}};
    const Destination place = choosePlace(person, activity);
    return place.place ? Intention{activity, place} : Intention{.missed = activity};
}

/// None if they are to idle.
ActivityId activityIn(const Person& person, const Agendum& agendum) {
    return agendum.span && !RoutineHead::isDoneWith(person, agendum.span) ? agendum.span.entry->activity
                                                                          : ActivityId();
}

Time nextThoughtIn(const Person& person, const Engagement& engagement) {
    const Task* task = engagement.task();
    if (!task)
        return engagement.cursor.state == Cursor::State::Failed
                   ? engagement.cursor.began + RoutineHead::kRetry
                   : kNever;
    if (task->kind != Task::Kind::Visit)
        return person.now() + kLookForRequests;
    if (!changesNothing(goalOf(person, engagement, *task), person.situation()))
        return person.now() + kSecond;
    return person.situation().isWalking() ? kNever : endOfStay(person, engagement, *task);
}

} // namespace

bool RoutineHead::isDoneWith(const Person& person, const Occurrence& span) {
    const Memory* memory = person.memory();
    return memory && memory->served.activity && memory->served.activity == span.entry->activity &&
           memory->served.time >= span.start;
}

std::optional<Move> RoutineHead::nextMove(const Person& person) const {
    if (!person.memory() || !person.profile().schedule)
        return std::nullopt;
    const Agendum agendum = agendumOf(person);
    const std::optional<Engagement> engagement = engagementOf(person, agendum);
    if (!person.memory()->oneOff.isRunning()) {
        if (const Occurrence due = nextOneOffOf(person).due) {
            const std::optional<Move> last = engagement ? lastMoveHere(person, *engagement) : std::nullopt;
            return last.value_or(beginningOf(due, true));
        }
    }
    if (engagement && (engagement->cursor.state != Cursor::State::Failed ||
                       person.now() < engagement->cursor.began + kRetry))
        return nextMoveIn(person, *engagement);
    const bool hasScript = agendum.span && !agendum.span.entry->program.empty();
    return hasScript ? std::optional(beginningOf(agendum.span, false)) : std::nullopt;
}

Intention RoutineHead::decide(const Person& person) const {
    const Agendum agendum = agendumOf(person);
    if (const std::optional<Engagement> engagement = engagementOf(person, agendum))
        return intentionIn(person, *engagement);
    if (agendum.isFree)
        return headOf(HeadKind::Needs).decide(person);
    const ActivityId activity = activityIn(person, agendum);
    return activity ? intentionFor(person, activity) : Intention();
}

Manner RoutineHead::mannerOf(const Person& person) const {
    if (!person.memory() || !person.profile().schedule)
        return {};
    const std::optional<Engagement> engagement = engagementOf(person, agendumOf(person));
    const Task* task = engagement ? engagement->task() : nullptr;
    if (!task || task->kind != Task::Kind::Visit)
        return {.isScripted = task != nullptr};
    return {true, task->stays, task->queues, task->reserves, task->minutes.has_value()};
}

Time RoutineHead::nextThought(const Person& person) const {
    const Routines::Week& week = weekOf(person);
    if (week.spans.empty() && week.oneOffs.empty() && !week.areGapsFree)
        return kNever;
    if (nextMove(person))
        return person.now() + kSecond;
    const Agendum agendum = agendumOf(person);
    const Time change = std::min(agendum.until, nextOneOffOf(person).later);
    if (const std::optional<Engagement> engagement = engagementOf(person, agendum))
        return std::min(change, nextThoughtIn(person, *engagement));
    if (agendum.isFree)
        return std::min(change, headOf(HeadKind::Needs).nextThought(person));
    return activityIn(person, agendum) == person.situation().activity
               ? change
               : std::min(change, person.now() + kRetry);
}

} // namespace workaday
