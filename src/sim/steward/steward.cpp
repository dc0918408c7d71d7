#include "sim/steward/steward.h"

#include "mind/head.h"
#include "record/census.h"
#include "sim/agenda.h"
#include "sim/steward/doors.h"
#include "sim/steward/drives.h"
#include "sim/steward/indoors.h"
#include "sim/steward/lifts.h"
#include "sim/steward/midnight.h"

namespace workaday {
namespace {

/// When a held person's leg ends, unless a seat or a car ends it sooner.
Time endOfHold(const Person& person) {
    return person.situation().leg == Leg::Queueing ? endOfQueueing(person) : endOfPassage(person);
}

void ring(const Settlement& at, const Timer& timer) {
    if (!timer.person && !timer.bank)
        return at.streets->step(at);
    if (!timer.person) {
        if (at.commons().banks[timer.bank].cars[timer.car].until != at.now)
            return;
        for (const PersonId rider : moveCarOn(at, timer.bank, timer.car))
            endPassage(at, rider);
        return attendToCalls(at, timer.bank);
    }
    const Situation& situation = at.people.situationOf(timer.person);
    if (situation.isWalking() && at.streets)
        return at.streets->walks().goOn(at, timer.person);
    if (!situation.isHeld() || situation.leg == Leg::Absent || endOfHold(at.held(timer.person)) > at.now)
        return;
    if (situation.leg == Leg::Queueing)
        leaveLine(at, timer.person);
    else
        endPassage(at, timer.person);
}

/// Of several who went for the last request in the same window, the rest come away with nothing.
void answerRequest(const Settlement& at, PersonId id) {
    const Person person = at.held(id);
    if (const std::optional<Move> move = headOf(person).nextMove(person);
        move && move->effect == Move::Effect::Answer) {
        Cursor cursor = move->cursor;
        cursor.target = at.commons().openRequestAt(at.now);
        at.happen(EventKind::Answered, id, cursor.target);
        at.happen(steppedEvent(at.now, id, cursor));
    }
    at.released.push_back(id);
}

void settleClaim(const Settlement& at, PersonId id, const Claim& claim) {
    const auto& places = at.world().city().places;
    switch (claim.kind) {
    case Claim::Kind::Seat: return seekSeat(at, id, at.people.situationOf(id).place, claim.activity);
    case Claim::Kind::WayOut: return goOnFrom(at, id, places[claim.from].tower, places[claim.from].perch());
    case Claim::Kind::WayIn: return goIn(at, id);
    case Claim::Kind::Street: return setOut(at, id, places[claim.from].doorSpot());
    case Claim::Kind::Request: return answerRequest(at, id);
    case Claim::Kind::Absence:
    case Claim::Kind::None: return;
    }
}

void settleDeed(const Settlement& at, const Deed& deed) {
    const Standing& standing = at.commons().standingOf(deed.person);
    const std::array hadPlaces{standing.seat, standing.reservation};
    for (const Event& event : deed.events)
        at.people.applyToCommons(at.events.emplace_back(event));
    for (const Event& event : deed.events) {
        if (event.kind == EventKind::Started)
            afterStart(at, event);
        else if (event.kind == EventKind::Departed && deed.reserves)
            reserveSeat(at, deed.person, event.place, event.activity);
    }
    settleClaim(at, deed.person, deed.claim);
    for (const PlaceId place : hadPlaces)
        if (place)
            admitFromLine(at, place);
}

/// An input may have freed seats or brought cars.
void lookRound(const Settlement& at) {
    for (const PlaceId place : at.commons().places.ids())
        admitFromLine(at, place);
    for (const BankId bank : at.commons().banks.ids())
        attendToCalls(at, bank);
}

} // namespace

void Steward::settle(People& people, Time start, Duration length, std::span<const Deed* const> deeds,
                     std::vector<Event>& events) {
    released_.clear();
    Settlement at{people, timers_, events, released_, start, streets_.get()};
    if (timeOfDay(start) == Duration(0) && start > people.world().start())
        endDay(at);
    const bool wasStale = std::exchange(isStale_, false);
    if (wasStale) {
        resetTimers(at);
        welcomeBack(at);
    }
    if (streets_ && start == floorTo(start, kWindow))
        streets_->beginWindow(at);
    // Also wherever a checkpoint can fall, so that a run that goes on from one does just the same.
    if (wasStale || start == floorTo(start, kBinLength))
        lookRound(at);
    for (const Deed* deed : deeds) {
        runTimersBefore(deed->time + Duration(deed->tieBreak >= kAfterReleases ? 1 : 0), at);
        at.now = deed->time;
        settleDeed(at, *deed);
    }
    runTimersBefore(start + length, at);
}

void Steward::reconsider(const People& people, const World& earlier) {
    isStale_ = true;
    if (people.world().roadMap() != earlier.roadMap())
        streets_ = streets_->carriedOver(people, earlier);
}

void Steward::resetTimers(const Settlement& at) {
    timers_.clear();
    if (streets_)
        streets_->reconsider(at);
    const Commons& commons = at.commons();
    for (const PersonId person : at.world().population().ids())
        if (const Situation& situation = at.people.situationOf(person);
            situation.isHeld() && situation.leg != Leg::Absent)
            at.lookAgainAt(endOfHold(at.held(person)), person);
    for (const BankId bank : commons.banks.ids())
        for (std::size_t car = 0; car < commons.banks[bank].cars.size(); ++car)
            if (const Time until = commons.banks[bank].cars[car].until; until >= at.now)
                timers_.insert({until, 0, {}, bank, static_cast<std::uint8_t>(car)});
}

void Steward::runTimersBefore(Time end, Settlement& at) {
    while (!timers_.empty() && timers_.begin()->time < end) {
        const Timer timer = timers_.extract(timers_.begin()).value();
        at.now = timer.time;
        ring(at, timer);
    }
}

} // namespace workaday
