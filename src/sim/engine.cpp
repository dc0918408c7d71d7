#include "sim/engine.h"

#include "base/threads.h"
#include "sim/rules/director.h"

#include <numeric>
#include <tuple>

namespace workaday {
namespace {

/// Several for each thread, so that none waits long for the last.
constexpr std::size_t kCohortsPerThread = 4;
constexpr std::size_t kSmallestCohort = 1024;
/// Less than this takes less time than waking a thread. About half of a load is due.
constexpr std::size_t kLeastSharedLoad = 192;
constexpr std::size_t kDeedsAhead = 8;

bool comesBefore(const Deed* one, const Deed* other) {
    return std::tie(one->time, one->tieBreak, one->person) <
           std::tie(other->time, other->tieBreak, other->person);
}

} // namespace

Engine::Engine(std::shared_ptr<const World> world, const Witness& witness)
    : people_(std::move(world)), steward_(people_.world()), now_(people_.world().start()) {
    enrol(
        [&](Cohort& cohort, PersonId id) {
            if (!people_.situationOf(id).isHeld())
                cohort.start(people_.at(id, now_));
        },
        witness);
    engageDirector({});
}

Engine::Engine(const Checkpoint& checkpoint, Time time, std::uint64_t hash, const Witness& witness)
    : people_(checkpoint.people), steward_(people_.world(), checkpoint.fleet), now_(time), hash_(hash) {
    enrol(
        [&](Cohort& cohort, PersonId id) {
            if (!people_.at(id, now_).isHeld())
                cohort.add({checkpoint.wakeUps[id], id});
        },
        witness);
    engageDirector(checkpoint.rules);
}

Engine::Engine(const Checkpoint& checkpoint, Time time, PersonId person, Witness witness)
    : people_(checkpoint.people.only(person)), steward_(people_.world()), now_(time) {
    cohorts_.emplace_back(std::move(witness)).add({checkpoint.wakeUps[person], person});
}

Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

std::size_t Engine::firstOfCohort(std::size_t cohort) const {
    return people_.situations().size() * cohort / cohorts_.size();
}

Cohort& Engine::cohortOf(PersonId person) {
    return cohorts_[((person.index() + 1) * cohorts_.size() - 1) / people_.situations().size()];
}

void Engine::engageDirector(const rules::State& state) {
    director_ = world().rules() ? std::make_unique<Director>(world().rules(), world(), state) : nullptr;
    for (std::size_t cohort = 0; cohort < cohorts_.size() && director_; ++cohort)
        cohorts_[cohort].allowRousing(firstOfCohort(cohort),
                                      firstOfCohort(cohort + 1) - firstOfCohort(cohort));
}

void Engine::enrol(const std::function<void(Cohort&, PersonId)>& add, const Witness& witness) {
    const std::size_t people = people_.situations().size();
    const std::size_t wanted =
        threadCount() == 1 ? 1 : kCohortsPerThread * static_cast<std::size_t>(threadCount());
    cohorts_.resize(std::clamp<std::size_t>(people / kSmallestCohort, 1, wanted), Cohort(witness));
    shareOut(cohorts_.size(), [&](std::size_t cohort) {
        for (std::size_t id = firstOfCohort(cohort); id < firstOfCohort(cohort + 1); ++id)
            add(cohorts_[cohort], PersonId(id));
    });
}

Checkpoint Engine::checkpoint() const {
    Checkpoint checkpoint{people_, IdVector<PersonId, Time>(people_.situations().size(), now_),
                          streets() ? streets()->save() : Fleet(),
                          director_ ? director_->machine().save() : rules::State()};
    shareOut(cohorts_.size(), [&](std::size_t cohort) {
        for (const WakeUp& wakeUp : cohorts_[cohort].pending(people_, now_))
            checkpoint.wakeUps[wakeUp.person] = wakeUp.time;
    });
    return checkpoint;
}

std::span<const Event> Engine::step() {
    events_.clear();
    if (director_) {
        for (const Time end = floorTo(now_, kWindow) + kWindow; now_ < end;)
            addTick();
        return events_;
    }
    stepCohorts(kWindow);
    if (!people_.commons())
        return mergeEvents();
    settleEvents(kWindow);
    return events_;
}

std::span<const Event> Engine::tick() {
    events_.clear();
    addTick();
    return events_;
}

void Engine::addTick() {
    const std::size_t first = events_.size();
    for (const PersonId person : director_->direct(people_, now_, events_))
        if (!people_.at(person, now_).isHeld())
            cohortOf(person).add({now_, person});
    for (const Event& event : std::span(events_).subspan(first))
        hash_ = chainEvent(hash_, event);
    stepCohorts(kTick);
    settleEvents(kTick);
    director_->notice(std::span(events_).subspan(first), world());
}

void Engine::stepCohorts(Duration length) {
    if (isWorthSharing())
        shareOut(cohorts_.size(), [&](std::size_t cohort) { cohorts_[cohort].step(people_, now_, length); });
    else
        for (Cohort& cohort : cohorts_)
            cohort.step(people_, now_, length);
    finishStep(length);
}

void Engine::runUntil(Time end, const Listener& listener) {
    while (people_.commons() && now_ < end) {
        const std::span events = step();
        listener(events, now_);
    }
    for (bool isFirst = true; now_ < end; isFirst = false) {
        const auto work = [&](std::size_t task) {
            if (task > 0)
                cohorts_[task - 1].step(people_, now_);
            else if (!isFirst)
                listener(mergeEvents(), now_);
        };
        if (isWorthSharing())
            shareOut(cohorts_.size() + 1, work);
        else
            for (std::size_t task = 0; task <= cohorts_.size(); ++task)
                work(task);
        finishStep(kWindow);
        if (now_ >= end)
            listener(mergeEvents(), now_);
    }
}

bool Engine::isWorthSharing() const {
    std::size_t load = 0;
    for (const Cohort& cohort : cohorts_)
        load += cohort.agenda().loadOf(now_);
    return load >= kLeastSharedLoad;
}

void Engine::finishStep(Duration length) {
    for (Cohort& cohort : cohorts_)
        cohort.publish();
    now_ += length;
}

std::span<const Event> Engine::mergeEvents() {
    const std::size_t count = orderDeeds(kWindow);
    events_.clear();
    for (std::size_t index = 0; index < count; ++index) {
        if (index + 2 * kDeedsAhead < count) {
            prefetch(deeds_[index + 2 * kDeedsAhead]);
            const std::span coming = deeds_[index + kDeedsAhead]->events;
            prefetch(&coming.front());
            prefetch(&coming.back().walk);
        }
        for (const Event& event : deeds_[index]->events)
            hash_ = chainEvent(hash_, events_.emplace_back(event));
    }
    return events_;
}

void Engine::settleEvents(Duration length) {
    orderDeeds(length);
    const std::size_t first = events_.size();
    steward_.settle(people_, now_ - length, length, deeds_, events_);
    for (const PersonId person : steward_.released())
        cohortOf(person).resume(people_.at(person, now_));
    for (const Event& event : std::span(events_).subspan(first))
        hash_ = chainEvent(hash_, event);
}

/// Deeds are spread evenly over a window, so they are dealt into as many buckets, and each bucket is sorted.
std::size_t Engine::orderDeeds(Duration length) {
    std::size_t count = 0;
    for (const Cohort& cohort : cohorts_)
        count += cohort.deeds().size();
    deeds_.resize(count);
    if (count == 0)
        return 0;
    const Time start = now_ - length;
    // A division by a constant is far quicker, and a tick is a whole part of a window.
    const std::size_t scale = count * static_cast<std::size_t>(kWindow / length);
    const auto bucketOf = [&](const Deed& deed) {
        return static_cast<std::size_t>((deed.time - start).count()) * scale / kWindow.count();
    };
    bucketEnds_.assign(count, 0);
    for (const Cohort& cohort : cohorts_)
        for (const Deed& deed : cohort.deeds())
            ++bucketEnds_[bucketOf(deed)];
    std::exclusive_scan(bucketEnds_.begin(), bucketEnds_.end(), bucketEnds_.begin(), 0U);
    for (const Cohort& cohort : cohorts_)
        for (const Deed& deed : cohort.deeds())
            deeds_[bucketEnds_[bucketOf(deed)]++] = &deed;
    for (std::uint32_t first = 0; const std::uint32_t end : bucketEnds_) {
        if (end - first > 1)
            std::sort(deeds_.begin() + first, deeds_.begin() + end, comesBefore);
        first = end;
    }
    return count;
}

Input Engine::change(const Scenario& scenario) {
    return change(std::make_shared<const World>(world(), scenario, now_));
}

std::optional<Input> Engine::followSchedule() {
    return world().isDueForRevisionAt(now_) ? std::optional(change(world().scenario())) : std::nullopt;
}

Input Engine::change(std::shared_ptr<const World> world) {
    const std::shared_ptr<const World> earlier = people_.sharedWorld();
    Input input{now_, std::move(world)};
    // Skipped thoughts are found again from the state that they were foreseen from.
    std::vector<std::vector<WakeUp>> pending(cohorts_.size());
    shareOut(cohorts_.size(),
             [&](std::size_t cohort) { pending[cohort] = cohorts_[cohort].pending(people_, now_); });
    // Without rules no order stands, so whoever had one thinks again.
    if (director_ && !input.world->rules())
        for (std::vector<WakeUp>& wakeUps : pending)
            for (WakeUp& wakeUp : wakeUps)
                if (people_.memories()[wakeUp.person.index()].order)
                    wakeUp.time = now_;
    people_.apply(input);
    steward_.reconsider(people_, *earlier);
    shareOut(cohorts_.size(),
             [&](std::size_t cohort) { cohorts_[cohort].revise(people_, *earlier, pending[cohort], now_); });
    rules::State state = director_ ? director_->machine().save() : rules::State();
    if (earlier->rules() != input.world->rules())
        state.fault.reset();
    engageDirector(state);
    return input;
}

Effort Engine::effort() const {
    Effort total;
    for (const Cohort& cohort : cohorts_) {
        total.decisions += cohort.effort().decisions;
        total.trips += cohort.effort().trips;
    }
    return total;
}

} // namespace workaday
