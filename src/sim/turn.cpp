#include "sim/turn.h"

#include "base/portable_math.h"
#include "mind/journey.h"
#include "record/commons_fold.h"

namespace workaday {
namespace {

/// Finding nowhere for the same thing again within this time is the same trouble.
constexpr Duration kSameMiss = 3 * kHour;

/// Whether only the steward can say if they get in.
bool needsClaim(const Person& person, PlaceId place, ActivityId activity) {
    const World& world = person.world();
    return world.offersAt(place)[activity.index()] &&
           (world.kindOf(place).capacity > 0 || person.commons()->places[place].isVacant ||
            !world.hoursAt(place).contain(person.now()));
}

/// Nobody stays at a place that has gone or is cut off. With nothing else to do, they go home.
Intention wayOutOfLostPlace(const Person& person, const Intention& wanted) {
    const PlaceId home = person.particulars().home;
    const Scenario& scenario = person.world().scenario();
    if (person.situation().isWalking() || scenario.activities.empty() ||
        (wanted.activity && wanted.destination.place != person.situation().place))
        return wanted;
    const ActivityId chief = findNamed(scenario.activities, person.world().kindOf(home).activity);
    return {chief ? chief : ActivityId(0), person.destination(home, person.spot())};
}

} // namespace

Time endOfService(const Person& person) {
    if (!person.isBeingServed() || headOf(person).mannerOf(person).hasOwnStay)
        return kNever;
    const Situation& situation = person.situation();
    const PlaceKind& kind = person.world().kindOf(situation.place);
    const double factor = kind.serviceKind == ServiceKind::Random
                              ? -logarithm(1 - diceAt(person, Purpose("service"), situation.since).unit())
                              : 1;
    return situation.since + std::max(kSecond, durationOf(factor * kind.service, kMinute));
}

std::optional<Event> paymentOnStarting(const Person& person, PlaceId place, ActivityId activity) {
    const std::uint64_t price = hundredthsOf(person.world().kindOf(place).price);
    if (price == 0 || !person.world().offersAt(place)[activity.index()] ||
        headOf(person).mannerOf(person).isScripted)
        return std::nullopt;
    return Event{person.now(), person.id(), place, activity, EventKind::Paid, {}, price};
}

bool isMinded(Upset upset, const Scenario& scenario) {
    return scenario.happiness.enabled && upset.amount >= 1e-6;
}

void Turn::applyEvents() {
    for (; applied_ < events_.size(); ++applied_)
        people_.applyToPerson(events_[applied_]);
}

void Turn::prepare() {
    if (moveOutIfDue())
        return;
    if (people_.world().hasBeenEdited())
        goRoundByMainland();
    if (endOfService(people_.at(id_, time_)) <= time_) {
        for (const EventKind kind : {EventKind::Finished, EventKind::Served})
            add(kind, people_.situationOf(id_).place, people_.situationOf(id_).activity);
        applyEvents();
    }
    const Head& head = headOf(people_.at(id_, time_));
    while (!claim_) {
        const std::optional<Move> move = head.nextMove(people_.at(id_, time_));
        if (!move)
            break;
        make(*move);
        applyEvents();
    }
}

bool Turn::moveOutIfDue() {
    const Person person = people_.at(id_, time_);
    const PlaceId job = person.particulars().workplace;
    const bool hasLostJob = job && person.commons()->places[job].isVacant && isCommuter(id_, person.world());
    const bool hasLostHome = person.particulars().isHomeless;
    const bool isSentOut = person.memory()->order.isToLeave;
    if (!isSentOut && !hasLostHome && !hasLostJob && !person.standing()->hasGivenNotice)
        return false;
    if (const Situation& situation = person.situation(); situation.leg == Leg::Doing)
        add(EventKind::Finished, situation.place, situation.activity);
    add(EventKind::MovedOut, person.particulars().home, {}).detail =
        static_cast<std::uint64_t>(isSentOut     ? Leaving::ByRule
                                   : hasLostHome ? Leaving::HomeGone
                                   : hasLostJob  ? Leaving::JobGone
                                                 : Leaving::Unhappy);
    claim_.kind = Claim::Kind::Absence;
    return true;
}

/// Someone who is beyond one gate, and now comes in by another, does not cross the city to get there.
void Turn::goRoundByMainland() {
    const World& world = people_.world();
    const Situation away = people_.situationOf(id_);
    const PlaceId home = world.population().particularsOf(id_).home;
    if (away.leg != Leg::Doing || away.place == home || world.kindOf(away.place).role != PlaceRole::Gate ||
        !isCommuter(id_, world))
        return;
    add(EventKind::Finished, away.place, away.activity);
    add(EventKind::Idle, home, {});
    applyEvents();
}

void Turn::make(const Move& move) {
    const Person person = people_.at(id_, time_);
    const PlaceId here = person.situation().place;
    switch (move.effect) {
    case Move::Effect::Answer: claim_.kind = Claim::Kind::Request; return;
    case Move::Effect::Pay:
        if (const std::uint64_t amount = hundredthsOf(move.amount); amount > 0)
            add(EventKind::Paid, here, {}).detail = amount;
        break;
    case Move::Effect::Mend: add(EventKind::Mended, here, {}); break;
    case Move::Effect::None: break;
    }
    if (move.missed)
        noteMiss(person, move.missed);
    events_.push_back(steppedEvent(time_, id_, move.cursor));
}

void Turn::noteMiss(const Person& person, ActivityId activity) {
    const Memory& memory = *person.memory();
    // Someone who has just been turned away has been upset by the line.
    const PlaceId lastRebuff = memory.rebuffs.front().place;
    if ((memory.missed.activity == activity && time_ < memory.missed.time + kSameMiss) ||
        (lastRebuff && person.avoids(lastRebuff) && person.world().offersAt(lastRebuff)[activity.index()]))
        return;
    if (const Upset upset{kNowhereCause, person.world().scenario().happiness.nowhere};
        isMinded(upset, person.world().scenario()))
        add(EventKind::Upset, person.situation().place, activity).detail = detailOf(upset);
}

void Turn::arrive(const Person& person) {
    const Situation& walked = person.situation();
    if (person.commons() && person.world().doorwayOf(walked.place).tower) {
        claim_.kind = Claim::Kind::WayIn;
        return;
    }
    add(EventKind::Arrived, walked.place, walked.activity);
    if (person.world().isLost(walked.place) || (person.commons() && !headOf(person).mannerOf(person).stays))
        add(EventKind::Idle, walked.place, {});
    else
        start(person, walked.place, walked.activity);
}

void Turn::start(const Person& person, PlaceId place, ActivityId activity) {
    if (person.commons() && needsClaim(person, place, activity)) {
        claim_ = {Claim::Kind::Seat, activity, {}};
        return;
    }
    add(EventKind::Started, place, activity);
    if (const std::optional<Event> payment =
            person.commons() ? paymentOnStarting(person, place, activity) : std::nullopt)
        events_.push_back(*payment);
}

void Turn::pursue(const Person& person, const Intention& wanted) {
    const Situation& former = person.situation();
    const Intention intention =
        person.world().isLost(former.place) ? wayOutOfLostPlace(person, wanted) : wanted;
    if (intention.missed && person.commons())
        noteMiss(person, intention.missed);
    if (changesNothing(intention, former))
        return;
    if (former.leg == Leg::Doing)
        add(EventKind::Finished, former.place, former.activity);
    if (!intention.activity)
        add(EventKind::Idle, former.place, {});
    else if (former.isWalking() || intention.destination.place != former.place)
        setOff(person, intention);
    else
        start(person, former.place, intention.activity);
}

void Turn::setOff(const Person& person, const Intention& intention) {
    const auto [place, distance] = intention.destination;
    const Spot spot = person.spot();
    const auto walkOf = [&](Millimetres length) {
        return Walk{spot, std::max(Duration(1), person.timeToWalk(length))};
    };
    Walk plan = walkOf(distance);
    if (person.world().roadMap())
        if (const Journey journey = weighJourney(person, spot, place); isByCar(journey.mode))
            plan.duration = std::max(Duration(1), plan.duration - journey.onFoot + journey.byCar);
    add(EventKind::Departed, place, intention.activity).walk = plan;
    hasSetOff_ = true;
    if (!person.commons())
        return;
    const World& world = person.world();
    const Manner manner = headOf(person).mannerOf(person);
    reserves_ = manner.reserves && manner.stays && world.kindOf(place).takesReservations &&
                world.offersAt(place)[intention.activity.index()];
    if (const Situation& former = person.situation();
        !former.isWalking() && world.doorwayOf(former.place).tower)
        claim_ = {Claim::Kind::WayOut, {}, former.place};
    else if (world.roadMap())
        claim_ = {Claim::Kind::Street, {}, former.place};
    else if (world.doorwayOf(place).tower)
        add(EventKind::WalkedOut, place, intention.activity).walk =
            walkOf(person.streetDistance(place, spot));
}

Deed Turn::finish() {
    applyEvents();
    std::uint64_t tieBreak = Dice(people_.world().scenario().seed, Purpose("turn"), id_.index(),
                                  static_cast<std::uint64_t>(time_.time_since_epoch().count()))
                                 .bits();
    if (people_.commons()) {
        const bool releases =
            std::ranges::count(std::span(events_).subspan(first_), EventKind::Finished, &Event::kind) > 0;
        tieBreak = tieBreak >> 1 | (releases ? 0 : kAfterReleases);
    }
    return {time_, tieBreak, {}, id_, claim_, reserves_};
}

} // namespace workaday
