// Whether memory stays flat, in the engine and in the window.
#include "base/machine_memory.h"
#include "benchmarks/watching.h"
#include "sim/run.h"
#include "support/scenes.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/document.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace workaday {
namespace {

double residentMiB() {
    return static_cast<double>(residentMemoryBytes().value_or(0)) / (1 << 20);
}

/// Runs until the record first folds, and then for 100 days more.
void memory(benchmark::State& state) {
    while (state.KeepRunning()) {
        Run run(town({"people.count=" + std::to_string(state.range(0)), "record.disk_budget=0",
                      "record.budget=" + std::to_string(state.range(1))}));
        const Time start = run.record().start();
        while (run.record().start() == start)
            run.step();
        const double atBudget = residentMiB();
        state.counters["days_to_budget"] = countOf(run.record().end() - start, kDay);
        state.counters["MiB_at_budget"] = atBudget;
        for (const char* counter : {"growth_MiB_by_day_50", "growth_MiB_by_day_100"}) {
            run.advanceTo(run.record().end() + 50 * kDay);
            state.counters[counter] = residentMiB() - atBudget;
        }
    }
}

/// The town plays as fast as it goes, with someone followed and the workspaces taking turns. Both budgets of
/// the record are small, so that they are full long before the first reading.
void windowMemory(benchmark::State& state) {
    if (qEnvironmentVariable("GALLIUM_NOOP") == QLatin1String("1"))
        return state.SkipWithError("the driver that draws nothing frees nothing; set GALLIUM_NOOP=0");
    Document document(town({"record.budget=8", "record.disk_budget=8"}));
    MainWindow window(document, {.size = {1366, 768}});
    showAtItsBusiest(window);
    document.playback().setSpeed(kFlatOut);
    document.playback().setPlaying(true);
    while (state.KeepRunning()) {
        for (int day = 50; day <= 1000; day += 50) {
            window.findChild<WorkspaceBar*>()->enter(day % 200 == 150 ? Workspace::Analyse
                                                                      : Workspace::Watch);
            document.followSomeone();
            while (document.moment().time() < startOfDay(day))
                spin(std::chrono::milliseconds(50));
            if (day % 200 == 0)
                state.counters[fmt::format("MiB_on_day_{:04}", day)] = residentMiB();
        }
    }
}

BENCHMARK(windowMemory)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(memory)
    ->ArgNames({"people", "budget"})
    ->Args({300, 8})
    ->Args({10'000, 256})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
