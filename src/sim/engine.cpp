#include "sim/engine.h"

#include <tuple>
#include <utility>

namespace workaday {
namespace {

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

bool Engine::Decision::operator>(const Decision& other) const {
    return std::tie(time, tieBreak, person) > std::tie(other.time, other.tieBreak, other.person);
}

template <typename Visitor>
void Engine::forEveryone(Visitor visit) const {
    for (std::size_t slot = 0; slot < people_.situations().size(); ++slot)
        visit(PersonId(people_.first().index() + slot));
}

Engine::Engine(std::shared_ptr<const World> world)
    : people_(std::move(world)), agenda_(people_.world().population().size()), now_(people_.world().start()) {
    for (const PersonId id : people_.world().population().ids()) {
        const Person person = people_.at(id, now_);
        agenda_.add(id, wakeUpFor(person, headOf(person).firstThought(person)));
    }
}

Engine::Engine(const Checkpoint& checkpoint, Time time, std::uint64_t hash)
    : people_(checkpoint.people), agenda_(checkpoint.wakeUps.size()), now_(time), hash_(hash) {
    forEveryone([&](PersonId id) { agenda_.add(id, checkpoint.wakeUps[id]); });
}

Engine::Engine(const Checkpoint& checkpoint, Time time, PersonId person, Witness witness)
    : people_(checkpoint.people.only(person)), agenda_(checkpoint.wakeUps.size()), now_(time),
      witness_(std::move(witness)) {
    agenda_.add(person, checkpoint.wakeUps[person]);
}

Checkpoint Engine::checkpoint() const {
    Checkpoint checkpoint{people_, {}};
    forEveryone([&](PersonId id) { checkpoint.wakeUps.add(agenda_.wakeUpOf(id)); });
    return checkpoint;
}

/// Everyone due decides before anyone acts, so the order of deciding cannot matter.
std::span<const Event> Engine::step() {
    agenda_.takeDue(now_, due_);
    decisions_.resize(due_.size());
    std::ranges::transform(due_, decisions_.begin(),
                           [&](PersonId id) { return decide(id, agenda_.wakeUpOf(id)); });

    events_.clear();
    for (const Decision& decision : decisions_)
        submit(decision);
    while (!unsettled_.empty()) {
        const Decision first = unsettled_.top();
        unsettled_.pop();
        settle(first);
    }
    now_ += kWindow;
    return events_;
}

Input Engine::change(Scenario scenario) {
    return change(std::make_shared<const World>(world(), std::move(scenario)));
}

Input Engine::change(std::shared_ptr<const World> world) {
    const std::shared_ptr<const World> earlier = people_.sharedWorld();
    Input input{now_, std::move(world)};
    people_.apply(input);

    const Agenda former = std::exchange(agenda_, Agenda(earlier->population().size()));
    forEveryone([&](PersonId id) {
        const Person person = people_.at(id, now_);
        const Head& head = headOf(person);
        const bool isNewHead = person.profile().head != earlier->profileOf(id).head;
        agenda_.add(id, wakeUpFor(person, isNewHead ? head.firstThought(person)
                                                    : head.reviseThought(person, former.wakeUpOf(id))));
    });
    return input;
}

Engine::Decision Engine::decide(PersonId id, Time time) const {
    const Person person = people_.at(id, time);
    const Situation& situation = person.situation();
    Decision decision{time, id};
    if (!situation.isWalking() || time < situation.arrival())
        decision.intention = headOf(person).decide(person);
    if (witness_ && decision.intention)
        witness_(people_, time, *decision.intention);

    if (decision.intention && changesNothing(*decision.intention, situation))
        decision.nextWakeUp = wakeUpFor(person, headOf(person).nextThought(person));
    else
        decision.tieBreak = diceFor(person, Purpose("turn")).bits();
    return decision;
}

void Engine::submit(const Decision& decision) {
    if (decision.nextWakeUp)
        wakeAgain(decision.person, *decision.nextWakeUp);
    else
        unsettled_.push(decision);
}

void Engine::settle(const Decision& decision) {
    if (decision.intention)
        pursue(people_.at(decision.person, decision.time), *decision.intention);
    else
        arrive(decision.person, decision.time);
    const Person person = people_.at(decision.person, decision.time);
    wakeAgain(decision.person, wakeUpFor(person, headOf(person).nextThought(person)));
}

void Engine::arrive(PersonId id, Time time) {
    const Situation walked = people_.situationOf(id);
    enact({time, id, walked.place, walked.activity, EventKind::Arrived});
    enact({time, id, walked.place, walked.activity, EventKind::Started});
}

void Engine::pursue(const Person& person, const Intention& intention) {
    const Situation& former = person.situation();
    const auto [place, distance] = intention.destination;
    Event next{person.now(), person.id(), place, intention.activity, EventKind::Started};
    if (!intention.activity) {
        next.kind = EventKind::Idle;
        next.place = former.place;
    } else if (former.isWalking() || place != former.place) {
        next.kind = EventKind::Departed;
        next.walk = {person.spot(), std::max(Duration(1), person.timeToWalk(distance))};
    }

    if (former.leg == Leg::Doing)
        enact({person.now(), person.id(), former.place, former.activity, EventKind::Finished});
    enact(next);
}

void Engine::enact(const Event& event) {
    people_.apply(event);
    events_.push_back(event);
    hash_ = chainEvent(hash_, event);
}

/// Someone who comes due again within the window, after a very short walk say, joins its queue.
void Engine::wakeAgain(PersonId id, Time time) {
    if (time < now_ + kWindow)
        submit(decide(id, time));
    else
        agenda_.add(id, time);
}

} // namespace workaday
