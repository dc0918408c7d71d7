#include "sim/cohort.h"

#include "sim/turn.h"

#include <utility>

namespace workaday {
namespace {

/// A person's state takes about this many others' time to come from memory.
constexpr std::size_t kLookAhead = 6;

/// A walker is woken by arriving, and someone busy by the place's closing, if not by a thought before then.
/// Someone who is being served does not think until that is over.
Time wakeUpFor(const Person& person, Time thought) {
    const Situation& situation = person.situation();
    if (person.world().isLost(situation.place) && !situation.isWalking())
        return std::min(thought, person.now() + kSecond);
    if (situation.leg != Leg::Doing)
        return situation.isWalking() ? std::clamp(situation.arrival(), person.now(), thought) : thought;
    const World& world = person.world();
    if (person.commons()) {
        if (const Time served = endOfService(person); served != kNever)
            thought = std::max(served, person.now() + Duration(1));
        else if (!world.offersAt(situation.place)[situation.activity.index()] &&
                 headOf(person).mannerOf(person).isScripted)
            return thought;
    }
    const bool isOpen = world.isOpenFor(situation.activity, situation.place, person.now());
    return std::min(thought, isOpen ? world.hoursAt(situation.place).closeAfter(person.now())
                                    : person.now() + kSecond);
}

} // namespace

void Cohort::start(const Person& person) {
    agenda_.add({wakeUpFor(person, headOf(person).firstThought(person)), person.id()});
}

void Cohort::resume(const Person& person) {
    const Head& head = headOf(person);
    const bool isAtLoss = person.situation().leg == Leg::Idle;
    agenda_.add(
        {wakeUpFor(person, isAtLoss ? person.now() : head.reviseThought(person, head.nextThought(person))),
         person.id()});
}

std::vector<WakeUp> Cohort::pending(const People& people, Time now) const {
    std::vector<WakeUp> found = agenda_.all();
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (index + kLookAhead < found.size())
            people.prefetch(found[index + kLookAhead].person);
        WakeUp& next = found[index];
        for (next.time -= std::exchange(next.skipped, {}); next.time < now;) {
            const Person person = people.at(next.person, next.time);
            next.time = wakeUpFor(person, headOf(person).nextThought(person));
        }
    }
    return found;
}

void Cohort::revise(const People& people, const World& earlier, std::span<const WakeUp> pending, Time now) {
    agenda_ = {};
    std::ranges::fill(skipped_, 0);
    for (std::size_t index = 0; index < pending.size(); ++index) {
        if (index + kLookAhead < pending.size())
            people.prefetch(pending[index + kLookAhead].person);
        const Person person = people.at(pending[index].person, now);
        const PlaceId place = person.situation().place;
        if (person.world().isLost(place) && !earlier.isLost(place))
            agenda_.add({now, person.id()});
        else if (person.profile().head != earlier.profileOf(person.id()).head)
            start(person);
        else
            agenda_.add(
                {wakeUpFor(person, headOf(person).reviseThought(person, pending[index].time)), person.id()});
    }
}

void Cohort::step(People& people, Time from, Duration length) {
    events_.clear();
    ends_.clear();
    deeds_.clear();
    agenda_.takeDue(from, length, due_);
    for (const WakeUp& first : std::span(due_).first(std::min(2 * kLookAhead, due_.size())))
        people.prefetch(first.person);
    for (std::size_t index = 0; index < due_.size(); ++index) {
        // First a person's own state is fetched, and then the place that it names.
        if (index + 2 * kLookAhead < due_.size())
            people.prefetch(due_[index + 2 * kLookAhead].person);
        if (index + kLookAhead < due_.size()) {
            const Doorway& doorway =
                people.world().doorwayOf(people.situationOf(due_[index + kLookAhead].person).place);
            prefetch(&doorway);
            prefetch(&doorway.anchor.exits.turn); // it may lie in the next cache line
        }
        // After a very short walk, say, someone comes due again within the window.
        for (WakeUp& wakeUp = due_[index]; wakeUp.time < from + length;)
            wakeUp = wake(people, wakeUp);
    }
    effort_.decisions += std::exchange(skippedIn(from), 0);
    if (people.commons())
        std::erase_if(due_, [](const WakeUp& wakeUp) { return !wakeUp.person; });
    agenda_.add(due_);
    for (std::size_t deed = 0, first = 0; deed < deeds_.size(); first = ends_[deed++])
        deeds_[deed].events = std::span(events_).subspan(first, ends_[deed] - first);
}

WakeUp Cohort::wake(People& people, WakeUp wakeUp) {
    const Time time = wakeUp.time;
    const Situation& situation = people.situationOf(wakeUp.person);
    const bool arrives = situation.isWalking() && time >= situation.arrival();
    Turn turn(people, wakeUp.person, time, events_);
    if (people.commons() && !arrives)
        turn.prepare();

    const Person person = people.at(wakeUp.person, time);
    const Head& head = headOf(person);
    if (arrives) {
        turn.arrive(person);
    } else if (!turn.claim()) {
        const Intention intention = head.decide(person);
        ++effort_.decisions;
        if (witness_)
            witness_(people, person, intention);
        turn.pursue(person, intention);
    }
    if (turn.isEmpty())
        return nextWakeUp(person, head);
    effort_.trips += turn.hasSetOff() ? 1 : 0;
    deeds_.push_back(turn.finish());
    ends_.push_back(events_.size());
    return turn.claim() ? WakeUp{kNever, {}} : nextWakeUp(people.at(wakeUp.person, time), head);
}

WakeUp Cohort::nextWakeUp(const Person& person, const Head& head) {
    const Time latest = wakeUpFor(person, kNever);
    const Time first = std::min(head.nextThought(person), latest);
    if (witness_ || first == latest)
        return {first, person.id()};
    thoughts_.clear();
    thoughts_.push_back(first);
    head.foresee(person, std::min(latest, person.now() + static_cast<int>(kForesight - 1) * kWindow),
                 thoughts_);
    for (const Time thought : std::span(thoughts_).first(thoughts_.size() - 1))
        ++skippedIn(thought);
    const Time last = std::min(thoughts_.back(), latest);
    return {last, person.id(), last - first};
}

} // namespace workaday
