#include "sim/cohort.h"

#include <utility>

namespace workaday {
namespace {

/// A person's state takes about this many others' time to come from memory.
constexpr std::size_t kLookAhead = 6;

/// A walker is woken by arriving, and someone busy by the place's closing, if not by a thought before then.
Time wakeUpFor(const Person& person, Time thought) {
    const Situation& situation = person.situation();
    if (situation.leg != Leg::Doing)
        return situation.isWalking() ? std::min(thought, situation.arrival()) : thought;
    const World& world = person.world();
    const bool isOpen = world.isOpenFor(situation.activity, situation.place, person.now());
    return std::min(thought, isOpen ? world.hoursAt(situation.place).closeAfter(person.now())
                                    : person.now() + kSecond);
}

} // namespace

void Cohort::start(const Person& person) {
    agenda_.add({wakeUpFor(person, headOf(person).firstThought(person)), person.id()});
}

void Cohort::revise(const People& people, const World& earlier, Time now) {
    std::vector<WakeUp> pending = std::exchange(agenda_, {}).all();
    for (std::size_t index = 0; index < pending.size(); ++index) {
        if (index + kLookAhead < pending.size())
            people.prefetch(pending[index + kLookAhead].person);
        const Person person = people.at(pending[index].person, now);
        if (person.profile().head != earlier.profileOf(person.id()).head)
            start(person);
        else
            agenda_.add(
                {wakeUpFor(person, headOf(person).reviseThought(person, pending[index].time)), person.id()});
    }
}

void Cohort::step(People& people, Time windowStart) {
    agenda_.takeDue(windowStart, due_);
    events_.clear();
    ends_.clear();
    deeds_.clear();
    for (const WakeUp& first : std::span(due_).first(std::min(2 * kLookAhead, due_.size())))
        people.prefetch(first.person);
    for (std::size_t index = 0; index < due_.size(); ++index) {
        // First a person's own state is fetched, and then the place that it names.
        if (index + 2 * kLookAhead < due_.size())
            people.prefetch(due_[index + 2 * kLookAhead].person);
        if (index + kLookAhead < due_.size())
            prefetch(&people.world().doorwayOf(people.situationOf(due_[index + kLookAhead].person).place));
        // After a very short walk, say, someone comes due again within the window.
        for (WakeUp& wakeUp = due_[index]; wakeUp.time < windowStart + kWindow;)
            wakeUp.time = wake(people, wakeUp);
    }
    agenda_.add(due_);
    for (std::size_t deed = 0, first = 0; deed < deeds_.size(); first = ends_[deed++])
        deeds_[deed].events = std::span(events_).subspan(first, ends_[deed] - first);
}

Time Cohort::wake(People& people, WakeUp wakeUp) {
    const auto [time, id] = wakeUp;
    const Person person = people.at(id, time);
    const Head& head = headOf(person);
    const std::size_t firstEvent = events_.size();
    if (person.situation().isWalking() && time >= person.situation().arrival()) {
        arrive(person);
    } else {
        const Intention intention = head.decide(person);
        ++effort_.decisions;
        if (witness_)
            witness_(people, time, intention);
        if (changesNothing(intention, person.situation()))
            return wakeUpFor(person, head.nextThought(person));
        pursue(person, intention);
    }

    deeds_.push_back({time, diceFor(person, Purpose("turn")).bits(), {}});
    ends_.push_back(events_.size());
    for (const Event& event : std::span(events_).subspan(firstEvent))
        people.apply(event);
    const Person changed = people.at(id, time);
    return wakeUpFor(changed, head.nextThought(changed));
}

void Cohort::arrive(const Person& person) {
    const Situation& walked = person.situation();
    for (const EventKind kind : {EventKind::Arrived, EventKind::Started})
        events_.push_back({person.now(), person.id(), walked.place, walked.activity, kind});
}

void Cohort::pursue(const Person& person, const Intention& intention) {
    const Situation& former = person.situation();
    const auto [place, distance] = intention.destination;
    Event next{person.now(), person.id(), place, intention.activity, EventKind::Started};
    if (!intention.activity) {
        next.kind = EventKind::Idle;
        next.place = former.place;
    } else if (former.isWalking() || place != former.place) {
        next.kind = EventKind::Departed;
        next.walk = {person.spot(), std::max(Duration(1), person.timeToWalk(distance))};
        ++effort_.trips;
    }

    if (former.leg == Leg::Doing)
        events_.push_back({person.now(), person.id(), former.place, former.activity, EventKind::Finished});
    events_.push_back(next);
}

} // namespace workaday
