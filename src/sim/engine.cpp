#include "sim/engine.h"

#include <tuple>
#include <utility>

namespace workaday {
namespace {

bool changesNothing(const Intention& intention, const Situation& situation) {
    if (!intention.activity)
        return situation.leg != Leg::Doing;
    return intention.activity == situation.activity && intention.destination.place == situation.place;
}

} // namespace

Engine::Engine(std::shared_ptr<const World> world)
    : people_(std::move(world)), head_(makeHead(people_.world().scenario())),
      agenda_(people_.world().population().size()), now_(people_.world().start()) {
    for (const PersonId id : people_.world().population().ids()) {
        const Person person = people_.at(id, now_);
        schedule(person, head_->firstThought(person));
    }
}

/// Everyone due decides before anyone acts, so the order of deciding cannot matter. Someone who comes due
/// again within the window, after a very short walk say, gets another round.
std::span<const Event> Engine::step() {
    events_.clear();
    int rounds = 0;
    for (agenda_.takeDue(now_, due_); !due_.empty(); agenda_.takeDue(now_, due_), ++rounds) {
        claims_.clear();
        for (const PersonId id : due_)
            decide(id);
        std::ranges::sort(claims_, {}, [](const Claim& claim) {
            return std::tuple(claim.time, claim.tieBreak, claim.person);
        });
        for (const Claim& claim : claims_)
            settle(claim);
    }
    if (rounds > 1)
        std::ranges::stable_sort(events_, {}, &Event::time);

    for (const Event& event : events_)
        hash_ = chainEvent(hash_, event);
    now_ += kWindow;
    return events_;
}

Input Engine::change(Scenario scenario) {
    const bool isNewHead = scenario.people.head != world().scenario().people.head;
    Input input{now_, std::make_shared<const World>(world(), std::move(scenario))};
    people_.apply(input);
    head_ = makeHead(world().scenario());

    // People keep their own rhythm of thoughts, unless the new parameters call for one sooner.
    const Agenda former = std::exchange(agenda_, Agenda(world().population().size()));
    for (const PersonId id : world().population().ids()) {
        const Person person = people_.at(id, now_);
        schedule(person, isNewHead ? head_->firstThought(person)
                                   : std::min(former.wakeUpOf(id), head_->nextThought(person)));
    }
    return input;
}

void Engine::decide(PersonId id) {
    const Person person = people_.at(id, agenda_.wakeUpOf(id));
    const Situation& situation = person.situation();
    std::optional<Intention> intention;
    if (!situation.isWalking() || person.now() < situation.arrival())
        intention = head_->decide(person);

    if (intention && changesNothing(*intention, situation))
        schedule(person, head_->nextThought(person));
    else
        claims_.push_back({person.now(), diceFor(person, Purpose("turn")).bits(), id, intention});
}

void Engine::settle(const Claim& claim) {
    if (claim.intention)
        pursue(people_.at(claim.person, claim.time), *claim.intention);
    else
        arrive(claim.person, claim.time);
    const Person person = people_.at(claim.person, claim.time);
    schedule(person, head_->nextThought(person));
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
}

void Engine::schedule(const Person& person, Time thought) {
    const Situation& situation = person.situation();
    agenda_.add(person.id(), situation.isWalking() ? std::min(thought, situation.arrival()) : thought);
}

} // namespace workaday
