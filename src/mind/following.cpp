#include "mind/following.h"

#include <algorithm>

namespace workaday {
namespace {

using State = Cursor::State;

Move jumpTo(std::size_t task, const Engagement& engagement) {
    Cursor cursor = engagement.cursor;
    const bool isOver = task >= engagement.entry.program.size();
    cursor.task = isOver ? cursor.task : static_cast<std::uint8_t>(task);
    cursor.state = isOver ? State::Finished : State::UnderWay;
    return {.cursor = cursor};
}

Move advance(const Engagement& engagement) {
    return jumpTo(engagement.cursor.task + 1U, engagement);
}

Move giveUp(const Engagement& engagement) {
    Move move{.cursor = engagement.cursor};
    move.cursor.state = State::Failed;
    return move;
}

PlaceId placeOf(const Person& person, const Engagement& engagement, Task::Where where) {
    const PlaceId home = person.particulars().home;
    switch (where) {
    case Task::Where::Here: break;
    case Task::Where::Home: return home;
    case Task::Where::Job: return person.particulars().workplace;
    case Task::Where::Target: return engagement.cursor.target;
    case Task::Where::Gate:
        if (person.world().kindOf(home).role == PlaceRole::Gate)
            return home;
        if (person.world().kindOf(person.situation().place).role != PlaceRole::Gate)
            return person.world().nearestGate(person.spot());
    }
    return person.situation().place;
}

Move remember(const Person& person, const Engagement& engagement, ActivityId activity) {
    const PlaceId place = choosePlace(person, activity).place;
    Move move = place ? advance(engagement) : giveUp(engagement);
    move.cursor.target = place;
    move.missed = place ? ActivityId() : activity;
    return move;
}

Move pick(const Person& person, const Engagement& engagement, PlaceKindId kind) {
    const std::span places = person.world().placesOf(kind);
    Move move = places.empty() ? giveUp(engagement) : advance(engagement);
    move.cursor.target = places.empty() ? PlaceId() : diceFor(person, Purpose("pick")).oneOf(places);
    return move;
}

std::optional<Move> nextMoveOfVisit(const Person& person, const Engagement& engagement, const Task& visit) {
    const World& world = person.world();
    const Situation& situation = person.situation();
    const Intention goal = goalOf(person, engagement, visit);
    const PlaceId place = goal.destination.place;
    if (!place || !goal.activity || world.isLost(place))
        return giveUp(engagement);
    if (engagement.cursor.state == State::Refused)
        return visit.back ? jumpTo(*visit.back, engagement) : giveUp(engagement);
    if (engagement.cursor.state == State::Served ||
        (!visit.stays && !situation.isWalking() && situation.place == place))
        return advance(engagement);

    const bool isCustomer = visit.stays && world.offersAt(place)[goal.activity.index()];
    if (!changesNothing(goal, situation)) {
        const bool canGo =
            isCustomer ? person.isOpenOnArrival(goal.activity, person.destination(place, person.spot()))
                       : !(visit.where == Task::Where::Job && person.commons()->places[place].isVacant);
        return canGo ? std::nullopt : std::optional(giveUp(engagement));
    }
    if (situation.isWalking())
        return std::nullopt;
    if (isCustomer && !world.hoursAt(place).contain(person.now()))
        return engagement.cursor.began < person.now() ? advance(engagement) : giveUp(engagement);
    return person.now() >= endOfStay(person, engagement, visit) ? std::optional(advance(engagement))
                                                                : std::nullopt;
}

} // namespace

std::optional<Engagement> engagementOf(const Person& person, const Agendum& agendum) {
    const Memory* memory = person.memory();
    if (!memory || !person.profile().schedule)
        return std::nullopt;
    if (memory->oneOff.isRunning())
        return Engagement{memory->oneOff,
                          person.world().model().routines().oneOff(OneOffId(memory->oneOff.entry))};
    if (agendum.span && !agendum.span.entry->program.empty() && agendum.span.isThatOf(memory->span))
        return Engagement{memory->span, *agendum.span.entry};
    return std::nullopt;
}

Intention goalOf(const Person& person, const Engagement& engagement, const Task& visit) {
    const PlaceId place = placeOf(person, engagement, visit.where);
    if (!place || visit.activity)
        return {visit.activity, {place, 0}};
    const Scenario& scenario = person.world().scenario();
    const ActivityId chief = findNamed(scenario.activities, person.world().kindOf(place).activity);
    // Every trip is for some activity, even one that ends at the door.
    return {chief || visit.stays || scenario.activities.empty() ? chief : ActivityId(0), {place, 0}};
}

Time endOfStay(const Person& person, const Engagement& engagement, const Task& visit) {
    const Time from = std::max(person.situation().since, engagement.cursor.began);
    if (visit.minutes) {
        const double minutes =
            diceAt(person, Purpose("step"), from).between(visit.minutes->from, visit.minutes->to);
        return from + std::max(kSecond, durationOf(minutes, kMinute));
    }
    return engagement.cursor.isOneOff && !person.isBeingServed() ? from + engagement.entry.length : kNever;
}

double costOf(const Person& person, Destination destination) {
    const RoutineHeadSettings& settings = person.world().scenario().routineHead;
    Dice whim(person.world().scenario().seed, Purpose("fancy"), diceFor(person, Purpose("fancy")).bits(),
              destination.place.index());
    const double minutes = settings.waitWeight * countOf(person.expectedWaitAt(destination.place), kMinute) +
                           settings.fancy * whim.unit();
    return destination.distance + minutes * 60'000 * person.world().scenario().people.walkSpeed;
}

Destination choosePlace(const Person& person, ActivityId activity) {
    const Destinations open = person.destinationsFor(activity, person.spot());
    const auto* best =
        std::ranges::min_element(open, {}, [&](Destination one) { return costOf(person, one); });
    return best == open.end() ? Destination() : *best;
}

std::optional<Move> nextMoveIn(const Person& person, const Engagement& engagement) {
    const Task* task = engagement.task();
    if (!task) // or an edit has cut the script short
        return engagement.cursor.isRunning() ? std::optional(advance(engagement)) : std::nullopt;
    Move move = advance(engagement);
    switch (task->kind) {
    case Task::Kind::Remember: return remember(person, engagement, task->activity);
    case Task::Kind::Pick: return pick(person, engagement, task->picked);
    case Task::Kind::Visit: return nextMoveOfVisit(person, engagement, *task);
    case Task::Kind::Repeat: return jumpTo(task->back.value_or(0), engagement);
    case Task::Kind::Answer:
        move.effect = Move::Effect::Answer;
        if (person.commons()->openRequestAt(person.now()))
            return move;
        // Only a span has an end to wait until.
        return engagement.cursor.isOneOff ? std::optional(jumpTo(kMostTasks, engagement)) : std::nullopt;
    case Task::Kind::Pay:
        move.effect = Move::Effect::Pay;
        move.amount = task->amount.value_or(person.world().kindOf(person.situation().place).price);
        break;
    case Task::Kind::Mend: move.effect = Move::Effect::Mend; break;
    }
    // In the street there is nobody to pay and nothing to mend.
    return person.situation().isWalking() ? advance(engagement) : move;
}

} // namespace workaday
