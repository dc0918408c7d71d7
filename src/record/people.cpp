#include "record/people.h"

#include "base/threads.h"
#include "record/commons_fold.h"
#include "record/memory_fold.h"
#include "record/rule_details.h"
#include "record/upheaval.h"

#include <algorithm>

namespace workaday {

People::People(std::shared_ptr<const World> world, PersonId first)
    : world_(std::move(world)), first_(first), needCount_(world_->scenario().needs.size()) {}

People::People(std::shared_ptr<const World> world) : People(std::move(world), PersonId(0)) {
    const Population& population = world_->population();
    const Scenario& scenario = world_->scenario();
    situations_.reserve(population.size());
    needs_.reserve(population.size() * needCount_);
    for (const PersonId person : population.ids()) {
        situations_.push_back(
            {.since = world_->start(),
             .stamped = world_->start(),
             .place = population.particularsOf(person).home,
             .leg = population.particularsOf(person).isHomeless || world_->startsOutside(person)
                        ? Leg::Absent
                        : Leg::Idle});
        for (const Need& need : scenario.needs)
            needs_.push_back(static_cast<float>(startingLevel(scenario.seed, person, need)));
    }
    resizeVisits(world_->model().visitsKept());
    provideCommons();
}

People::People(std::shared_ptr<const World> world, LargeVector<Situation> situations,
               LargeVector<float> needs, LargeVector<Visit> visits, LargeVector<Memory> memories,
               std::optional<Commons> commons)
    : world_(std::move(world)), first_(0), needCount_(world_->scenario().needs.size()),
      situations_(std::move(situations)), needs_(std::move(needs)), visitCount_(world_->model().visitsKept()),
      visits_(std::move(visits)), memories_(std::move(memories)), commons_(std::move(commons)) {}

People People::only(PersonId person) const {
    People one(world_, person);
    one.situations_ = {situationOf(person)};
    const std::span levels = std::span(needs_).subspan(slotOf(person) * needCount_, needCount_);
    one.needs_.assign(levels.begin(), levels.end());
    const std::span visits = std::span(visits_).subspan(slotOf(person) * visitCount_, visitCount_);
    one.visitCount_ = visitCount_;
    one.visits_.assign(visits.begin(), visits.end());
    one.isExcerpt_ = true;
    if (commons_) {
        one.memories_ = {memories_[slotOf(person)]};
        one.commons_ = {commons_->places,   person,          {commons_->standingOf(person)}, commons_->banks,
                        commons_->requests, commons_->totals};
    }
    return one;
}

void People::applyToCommons(const Event& event) {
    if (commons_)
        fold(*commons_, event, *world_);
}

void People::applyToPerson(const Event& event) {
    if (event.kind > EventKind::Idle) {
        if (event.person && commons_)
            memorise(memories_[slotOf(event.person)], event);
        if (event.kind == EventKind::Nudged)
            nudge(event);
        if (!beginsLeg(event.kind))
            return;
    }
    Situation& situation = situations_[slotOf(event.person)];
    if (situation.stamped != event.time)
        stampNeeds(event.person, event.time);
    if (visitCount_ > 0 && event.kind == EventKind::Finished)
        remember(event);
    if (event.kind == EventKind::MovedIn)
        startAfresh(event.person);
    // Built in place: copying what has just been written piece by piece stalls the processor.
    new (&situation) Situation(situationAfter(event));
}

void People::apply(const Input& input) {
    shareOutStretches(situations_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t slot = first; slot < end; ++slot)
            stampNeeds(PersonId(first_.index() + slot), input.time);
    });
    forgetEdited(memories_, world_->scenario(), input.world->scenario());
    rearrangeFor(input);
    world_ = input.world;
    resizeVisits(world_->model().visitsKept());
    provideCommons();
}

void People::rearrangeFor(const Input& input) {
    const Upheaval upheaval(*world_, *input.world);
    if (commons_)
        upheaval.refit(*commons_);
    if (&input.world->city() == &world_->city())
        return;
    shareOutStretches(situations_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t slot = first; slot < end; ++slot)
            if (situations_[slot].isOnTheWay())
                situations_[slot] = upheaval.rerouted(at(PersonId(first_.index() + slot), input.time))
                                        .value_or(situations_[slot]);
    });
    for (std::size_t slot = 0; slot < situations_.size() && commons_; ++slot)
        upheaval.evacuate(PersonId(first_.index() + slot), situations_[slot], memories_[slot], *commons_,
                          input.time);
}

void People::provideCommons() {
    if (commons_) {
        addCars(*commons_, *world_);
    } else if (world_->needsCommons()) {
        commons_ = commonsFor(*world_, situations_);
        commons_->first = first_;
        memories_.resize(situations_.size());
    }
    if (commons_)
        addTallies(*commons_, *world_);
}

void People::stampNeeds(PersonId person, Time time) {
    const std::size_t slot = slotOf(person);
    float* levels = needs_.data() + slot * needCount_;
    at(person, time).forEachNeed([&](NeedId need, double level) {
        levels[need.index()] = static_cast<float>(level);
    });
    situations_[slot].stamped = time;
}

void People::nudge(const Event& event) {
    stampNeeds(event.person, event.time);
    const auto [need, amount] = nudgeIn(event);
    float& level = needs_[slotOf(event.person) * needCount_ + need.index()];
    level = std::clamp(level + amount, 0.0F, 1.0F);
}

void People::startAfresh(PersonId newcomer) {
    const Scenario& scenario = world_->scenario();
    for (const NeedId need : scenario.needs.ids())
        needs_[slotOf(newcomer) * needCount_ + need.index()] =
            static_cast<float>(startingLevel(scenario.seed, newcomer, scenario.needs[need]));
    std::ranges::fill(std::span(visits_).subspan(slotOf(newcomer) * visitCount_, visitCount_), Visit());
}

/// It takes the place of an earlier visit for the same there, or else of the oldest.
void People::remember(const Event& finish) {
    const std::span visits = std::span(visits_).subspan(slotOf(finish.person) * visitCount_, visitCount_);
    const auto forgotten = std::find_if(visits.begin(), visits.end() - 1, [&](const Visit& visit) {
        return visit.place == finish.place && visit.activity == finish.activity;
    });
    std::shift_right(visits.begin(), forgotten + 1, 1);
    visits.front() = {finish.time, finish.place, finish.activity};
}

void People::resizeVisits(std::size_t visitCount) {
    if (visitCount == visitCount_)
        return;
    LargeVector<Visit> resized(situations_.size() * visitCount);
    for (std::size_t slot = 0; slot < situations_.size(); ++slot)
        std::copy_n(visits_.data() + slot * visitCount_, std::min(visitCount, visitCount_),
                    resized.data() + slot * visitCount);
    visits_ = std::move(resized);
    visitCount_ = visitCount;
}

} // namespace workaday
