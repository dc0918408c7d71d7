// What a sweep of 1,000 five-day towns costs beyond its runs, and how many cores it keeps busy.
#include "analysis/headless_run.h"
#include "analysis/sweep/experiment.h"
#include "base/threads.h"
#include "cli/command_line.h"
#include "scenario/reader.h"
#include "support/scratch_folder.h"
#include "support/stopwatch.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <sstream>

namespace workaday {
namespace {

constexpr const char* kExperiment =
    "[experiment]\nvary = ['needs.hunger.growth=0.05:0.1:10', 'needs.fatigue.body_clock=0:0.9:10']\n"
    "repeats = 10\n";

/// Of all the process's threads.
template <typename Work>
double cpuSecondsOf(const Work& work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

/// The runs alone are built and run on as many threads, since a core is slower while its neighbour is busy.
void sweepOfTowns(benchmark::State& state) {
    const Experiment experiment(readScenario(kExperiment, "sweep"));
    std::vector<Scenario> scenarios;
    for (std::size_t run = 0; run < experiment.runCount(); ++run)
        scenarios.push_back(experiment.scenarioOf(run));
    const auto runAlone = [&](std::size_t run) {
        withThreads(1, [&] {
            benchmark::DoNotOptimize(runHeadless(std::make_shared<const World>(scenarios[run]), 5));
        });
    };
    double alone = 0;
    double swept = 0;
    double milliseconds = 0;
    while (state.KeepRunning()) {
        alone +=
            cpuSecondsOf([&] { withThreads(coreCount(), [&] { shareOut(scenarios.size(), runAlone); }); });
        const ScratchFolder folder;
        const std::vector<std::string> command{"sweep", folder.write("sweep.toml", kExperiment), "--out",
                                               folder.pathOf("out")};
        std::ostringstream output;
        milliseconds += millisecondsOf([&] {
            swept += cpuSecondsOf([&] {
                if (runCommandLine(command, {output, output}) != 0)
                    throw std::runtime_error(output.str());
            });
        });
    }
    state.counters["cpu_over_runs_alone"] = swept / alone;
    state.counters["cores_busy"] = 1000 * swept / milliseconds;
    state.counters["sweep_seconds"] = milliseconds / 1000 / static_cast<double>(state.iterations());
}

BENCHMARK(sweepOfTowns)->Iterations(2)->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
