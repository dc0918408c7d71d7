// What the fair's rules cost, against the same choice written in C++.
#include "base/threads.h"
#include "scenario/reader.h"
#include "sim/rules/director.h"
#include "sim/run.h"
#include "support/direct_fair.h"
#include "support/stopwatch.h"

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

Scenario fullFair(std::int64_t visitors) {
    return loadScenario("state-fair", {{"people.count=" + std::to_string(visitors)},
                                       {"options.entries.number=" + std::to_string(visitors / 500)}});
}

/// The rules' time is all that their predicate `choice` takes: planning what to look at, scoring, and keeping
/// the rows. The direct loop makes the same selections, tick by tick in turn with them.
void fairSelection(benchmark::State& state) {
    Engine engine(std::make_shared<const World>(fullFair(state.range(0))));
    engine.runUntil(engine.now() + 20 * kMinute, [](std::span<const Event>, Time) {});
    const DirectFair direct(engine.world());
    const rules::Machine& machine = engine.director()->machine();
    const rules::PredicateId choice = machine.program().find("choice");
    std::vector<double> ratios;
    std::vector<double> microseconds;
    while (state.KeepRunning()) {
        const double before = machine.costs()[choice].seconds;
        double directMilliseconds = 0;
        double selections = 0;
        for (int tick = 0; tick < 20; ++tick) {
            engine.tick();
            const std::span choosers(machine.table(choice).column(0), machine.table(choice).size());
            selections += static_cast<double>(choosers.size());
            directMilliseconds += millisecondsOf([&] {
                for (const rules::Cell person : choosers)
                    benchmark::DoNotOptimize(direct.choose(
                        engine.people().at(PersonId(static_cast<std::size_t>(person)), engine.now())));
            });
        }
        const double seconds = machine.costs()[choice].seconds - before;
        ratios.push_back(1e3 * seconds / directMilliseconds);
        microseconds.push_back(1e6 * seconds / selections);
    }
    std::ranges::sort(ratios);
    std::ranges::sort(microseconds);
    state.counters["places"] = static_cast<double>(direct.offerCount());
    state.counters["us_per_selection"] = microseconds[microseconds.size() / 2];
    state.counters["times_direct_loop"] = ratios[ratios.size() / 2];
}

/// The whole engine with its record, once everyone is in.
void fairTicks(benchmark::State& state) {
    withThreads(static_cast<int>(state.range(1)), [&] {
        workaday::Run run(fullFair(state.range(0)));
        run.advanceTo(run.engine().now() + 20 * kMinute);
        while (state.KeepRunning())
            run.advanceTo(run.engine().now() + kMinute);
    });
    state.counters["ticks_per_second"] =
        benchmark::Counter(60, benchmark::Counter::kIsIterationInvariantRate);
}

BENCHMARK(fairSelection)
    ->ArgName("visitors")
    ->Arg(5'000)
    ->Arg(50'000)
    ->Iterations(61)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(fairTicks)
    ->ArgNames({"visitors", "threads"})
    ->Args({5'000, 1})
    ->Args({50'000, 1})
    ->Args({50'000, 2})
    ->Iterations(20)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace workaday
