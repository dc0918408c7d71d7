#include "sim/run.h"

#include "record/outsiders.h"
#include "sim/inheritance.h"

namespace workaday {
namespace {

static_assert(kMinute % kWindow == Duration(0),
              "the start of a run and the ends of bins fall between windows");

} // namespace

Run::Run(const Scenario& scenario, std::optional<Budget> budget)
    : Run(std::make_shared<const World>(scenario), budget) {}

Run::Run(std::shared_ptr<const World> world, std::optional<Budget> budget)
    : engine_(std::move(world)), census_(censusOf(engine_.people(), engine_.now())),
      record_(engine_.checkpoint()), keeper_(budget.value_or(Budget::of(engine_.world().scenario()))) {
    engine_.startSampling();
}

Run::Run(const Record& past, const Checkpoint& checkpoint, std::size_t number, std::optional<Budget> budget)
    : engine_(checkpoint, past.markOf(number).time, past.markOf(number).hash),
      census_(censusOf(checkpoint.people, engine_.now())), record_(past),
      keeper_(budget.value_or(Budget::of(engine_.world().scenario()))) {
    record_.rewindTo(number);
    engine_.startSampling();
}

Run::Run(const Record& past, Time time, Plan plan, std::optional<Budget> budget)
    : Run(past, *past.checkpoint(past.checkpointBefore(time)), past.checkpointBefore(time), budget) {
    time = floorTo(std::clamp(time, past.start(), past.end()), kWindow);
    const auto advanceAsBefore = [&](Time until) {
        while (engine_.now() < until) {
            std::size_t index = record_.events().end();
            for (const Event& event : stepWindow())
                hasStrayed_ = hasStrayed_ || index >= past.events().end() || past.events()[index++] != event;
        }
    };
    for (std::size_t number = record_.endMark().inputCount;
         number < past.endMark().inputCount && past.input(number).time <= time; ++number) {
        advanceAsBefore(past.input(number).time);
        record_.append(engine_.change(past.input(number).world));
    }
    advanceAsBefore(time);
    plan_ = std::move(plan);
    std::erase_if(plan_, [&](const PlannedInput& planned) { return planned.time <= time; });
    followSchedule();
}

std::span<const Event> Run::step() {
    const std::span events = stepWindow();
    for (; !plan_.empty() && plan_.front().time <= engine_.now(); plan_.pop_front()) {
        // One with no edits was the schedule's, and keeps its place among the others of its instant.
        if (plan_.front().edits.empty())
            followSchedule();
        else
            changeIfFitting(plan_.front().edits);
    }
    followSchedule();
    return events;
}

void Run::followSchedule() {
    if (const std::optional<Input> input = engine_.followSchedule())
        record_.append(*input);
}

std::span<const Event> Run::stepWindow() {
    // First, so that whoever writes the record to a file has seen all that is folded away.
    keeper_.trim(record_);
    const std::span events = engine_.step();
    bins_.count(engine_, events);
    if (std::optional<Bin> bin = census_.count(events, engine_.now())) {
        bins_.complete(*bin, engine_);
        record_.append(*bin);
    }
    record_.append(events, engine_.now(), engine_.hash());
    if (const Streets* streets = engine_.streets())
        record_.append(streets->samples());
    if (record_.isCheckpointDue())
        takeCheckpoint();
    return events;
}

void Run::advanceTo(Time time) {
    while (engine_.now() < time)
        step();
}

void Run::change(const Scenario& scenario) {
    const Scenario& former = engine_.world().scenario();
    Scenario next = scenario;
    if (!haveSameEntries(former, scenario) && impactOfChange(former, scenario) != Applies::Restart) {
        next = former; // which keeps the floors and connectors that have gone
        applyEdits(next, editsBetween(former, scenario));
    }
    if (impactOfChange(former, next) != Applies::Drawing)
        record_.append(engine_.change(next));
}

void Run::change(const std::vector<Edit>& edits) {
    takeOver(plan_, edits, engine_.world().scenario());
    changeIfFitting(edits);
}

void Run::changeIfFitting(const std::vector<Edit>& edits) {
    Scenario scenario = engine_.world().scenario();
    if (applyIfFitting(scenario, edits))
        change(scenario);
}

void Run::takeCheckpoint() {
    const Time now = engine_.now();
    if (now == floorTo(now, kBinLength) && now > record_.markOf(record_.lastCheckpoint()).time)
        record_.append(engine_.checkpoint());
}

} // namespace workaday
