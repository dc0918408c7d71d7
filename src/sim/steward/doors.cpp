#include "sim/steward/doors.h"

#include "sim/turn.h"

namespace workaday {
namespace {

bool isOpen(const Settlement& at, PlaceId place) {
    return !at.commons().places[place].isVacant && !at.world().isLost(place) &&
           at.world().hoursAt(place).contain(at.now);
}

bool isSeatFree(const Settlement& at, PlaceId place) {
    const PlaceState& state = at.commons().places[place];
    return state.line.empty() && state.hasFreeSeat(at.world().kindOf(place));
}

/// An edit may have taken the seat away since it was reserved.
bool isSeatKept(const Settlement& at, const Person& person, PlaceId place) {
    const int capacity = at.world().kindOf(place).capacity;
    return person.standing()->reservation == place &&
           (capacity == 0 || at.commons().places[place].seated < capacity);
}

void sitDown(const Settlement& at, PersonId id, PlaceId place, ActivityId activity) {
    const Event start{at.now, id, place, activity, EventKind::Started};
    at.happen(start);
    if (const std::optional<Event> payment = paymentOnStarting(at.held(id), place, activity))
        at.happen(*payment);
    afterStart(at, start);
    at.released.push_back(id);
}

void turnAway(const Settlement& at, PersonId id, PlaceId place, ActivityId activity, Refusal refusal) {
    at.happen(EventKind::Refused, id, place, activity, static_cast<std::uint64_t>(refusal));
    if (refusal != Refusal::Closed)
        at.upset(id, place, activity, {kLineCause, at.scenario().happiness.line});
    at.released.push_back(id);
}

} // namespace

void seekSeat(const Settlement& at, PersonId id, PlaceId place, ActivityId activity) {
    const Person person = at.held(id);
    if (!at.world().offersAt(place)[activity.index()] && !at.world().isLost(place))
        return sitDown(at, id, place, activity);
    if (!isOpen(at, place))
        return turnAway(at, id, place, activity, Refusal::Closed);
    if (isSeatFree(at, place) || isSeatKept(at, person, place))
        return sitDown(at, id, place, activity);
    const int longestLine = at.world().kindOf(place).longestLine;
    if (longestLine == 0 || !headOf(person).mannerOf(person).queues)
        return turnAway(at, id, place, activity, Refusal::Full);
    if (std::ssize(at.commons().places[place].line) >= longestLine)
        return turnAway(at, id, place, activity, Refusal::Balked);
    at.happen(EventKind::Queued, id, place, activity);
    at.lookAgainAt(endOfQueueing(at.held(id)), id);
}

void reserveSeat(const Settlement& at, PersonId id, PlaceId place, ActivityId activity) {
    if (at.world().kindOf(place).capacity > 0 && isSeatFree(at, place))
        at.happen(EventKind::Reserved, id, place, activity);
}

void admitFromLine(const Settlement& at, PlaceId place) {
    const PlaceState& state = at.commons().places[place];
    const HappinessSettings& happiness = at.scenario().happiness;
    while (!state.line.empty() && state.hasFreeSeat(at.world().kindOf(place)) && isOpen(at, place)) {
        const PersonId id = state.line.front();
        const Situation queued = at.people.situationOf(id);
        sitDown(at, id, place, queued.activity);
        if (countOf(at.now - queued.since, kMinute) > happiness.lineMinutes)
            at.upset(id, place, queued.activity, {kLineCause, happiness.line});
    }
}

Time endOfQueueing(const Person& person) {
    const Situation& situation = person.situation();
    const DailyHours& hours = person.world().hoursAt(situation.place);
    const Span patience = person.world().scenario().people.patience;
    const double minutes =
        diceAt(person, Purpose("patience"), situation.since).between(patience.from, patience.to);
    return std::min(situation.since + durationOf(minutes, kMinute),
                    hours.contain(situation.since) && !person.world().isLost(situation.place)
                        ? hours.closeAfter(situation.since)
                        : situation.since);
}

void leaveLine(const Settlement& at, PersonId id) {
    const Situation queued = at.people.situationOf(id);
    turnAway(at, id, queued.place, queued.activity,
             isOpen(at, queued.place) ? Refusal::GaveUp : Refusal::Closed);
}

void afterStart(const Settlement& at, const Event& start) {
    const PlaceState& state = at.commons().places[start.place];
    const UpkeepSettings& upkeep = at.scenario().upkeep;
    if (state.wear >= static_cast<float>(upkeep.requestAt) && !state.awaitsRepair)
        at.happen(EventKind::RepairAsked, {}, start.place);
    const Population::Particulars& own = at.world().population().particularsOf(start.person);
    if (state.isRunDown(upkeep) && (start.place == own.workplace || start.place == own.home))
        at.upset(start.person, start.place, start.activity, {kRunDownCause, at.scenario().happiness.runDown});
}

} // namespace workaday
