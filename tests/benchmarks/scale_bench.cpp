// The metropolis: how long it takes to build, what a person-day costs in it, and what a second thread brings.
#include "analysis/headless_run.h"
#include "base/threads.h"
#include "scenario/reader.h"
#include "support/stopwatch.h"

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

constexpr int kScaleDays = 2;
constexpr double kScaleDaysRun = kScaleDays - 0.25;

double microsecondsPerPersonDay(const std::shared_ptr<const World>& world, int threads) {
    const double milliseconds =
        millisecondsOf([&] { withThreads(threads, [&] { runHeadless(world, kScaleDays); }); });
    return 1000 * milliseconds / (static_cast<double>(world->population().size()) * kScaleDaysRun);
}

void metropolis(benchmark::State& state) {
    while (state.KeepRunning()) {
        std::shared_ptr<const World> large;
        state.counters["build_ms"] =
            millisecondsOf([&] { large = std::make_shared<const World>(loadScenario("metropolis")); });
        const auto town = std::make_shared<const World>(loadScenario("town", {{"people.count=10000"}}));
        const auto sparse =
            std::make_shared<const World>(loadScenario("metropolis", {{"people.count=10000"}}));
        const double alone = microsecondsPerPersonDay(large, 1);
        state.counters["us_per_person_day"] = alone;
        state.counters["over_10000_in_town"] = alone / microsecondsPerPersonDay(town, 1);
        state.counters["over_10000_in_metropolis"] = alone / microsecondsPerPersonDay(sparse, 1);
        state.counters["two_threads_speedup"] = alone / microsecondsPerPersonDay(large, 2);
    }
}

BENCHMARK(metropolis)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
