#include "sim/run.h"

#include "scenario/edit.h"

namespace workaday {
namespace {

static_assert(kMinute % kWindow == Duration(0),
              "the start of a run and the ends of bins fall between windows");

PerNeed<float> meanNeeds(const People& people, Time time) {
    const World& world = people.world();
    PerNeed<double> sums;
    for (const PersonId id : world.population().ids()) {
        const Person person = people.at(id, time);
        for (const NeedId need : world.scenario().needs.ids())
            sums[need] += person.need(need);
    }
    PerNeed<float> means;
    const auto count = static_cast<double>(std::max<std::size_t>(1, world.population().size()));
    for (const NeedId need : means.ids())
        means[need] = static_cast<float>(sums[need] / count);
    return means;
}

} // namespace

Run::Run(Scenario scenario)
    : engine_(std::make_shared<const World>(std::move(scenario))),
      census_(engine_.world().population().size(), engine_.now()),
      record_(engine_.people(), static_cast<std::size_t>(engine_.world().scenario().recordBudgetMiB) << 20) {}

void Run::step() {
    const std::span events = engine_.step();
    if (std::optional<Bin> bin = census_.count(events, engine_.now())) {
        bin->meanNeeds = meanNeeds(engine_.people(), engine_.now());
        record_.append(*bin);
    }
    record_.append(events, engine_.now(), engine_.people());
}

void Run::advanceTo(Time time) {
    while (engine_.now() < time)
        step();
}

void Run::change(Scenario scenario) {
    if (impactOfChange(engine_.world().scenario(), scenario) != Applies::Drawing)
        record_.append(engine_.change(std::move(scenario)));
}

} // namespace workaday
