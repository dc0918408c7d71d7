#include "record/people.h"

namespace workaday {

People::People(std::shared_ptr<const World> world, PersonId first)
    : world_(std::move(world)), first_(first), needCount_(world_->scenario().needs.size()) {}

People::People(std::shared_ptr<const World> world) : People(std::move(world), PersonId(0)) {
    const Population& population = world_->population();
    const Scenario& scenario = world_->scenario();
    situations_.reserve(population.size());
    needs_.reserve(population.size() * needCount_);
    for (const PersonId person : population.ids()) {
        situations_.push_back({.since = world_->start(),
                               .stamped = world_->start(),
                               .place = population.traitsOf(person).home});
        for (const Need& need : scenario.needs)
            needs_.push_back(static_cast<float>(startingLevel(scenario.seed, person, need)));
    }
}

People People::only(PersonId person) const {
    People one(world_, person);
    one.situations_ = {situationOf(person)};
    const std::span levels = std::span(needs_).subspan(slotOf(person) * needCount_, needCount_);
    one.needs_.assign(levels.begin(), levels.end());
    return one;
}

void People::apply(const Event& event) {
    Situation& situation = situations_[slotOf(event.person)];
    if (situation.stamped != event.time)
        stampNeeds(event.person, event.time);

    // An arrival or a finish is followed at the same instant by the event that says what comes next.
    situation = {.since = event.time, .stamped = event.time, .walk = event.walk, .place = event.place};
    if (event.kind == EventKind::Departed || event.kind == EventKind::Started) {
        situation.leg = event.kind == EventKind::Departed ? Leg::Walking : Leg::Doing;
        situation.activity = event.activity;
    }
}

void People::apply(const Input& input) {
    for (std::size_t slot = 0; slot < situations_.size(); ++slot)
        stampNeeds(PersonId(first_.index() + slot), input.time);
    world_ = input.world;
}

void People::stampNeeds(PersonId person, Time time) {
    const Person view = at(person, time);
    const std::size_t slot = slotOf(person);
    for (const NeedId need : IdRange<NeedId>(needCount_))
        needs_[slot * needCount_ + need.index()] = static_cast<float>(view.need(need));
    situations_[slot].stamped = time;
}

} // namespace workaday
