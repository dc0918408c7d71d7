// What a person-day costs.
#include "analysis/headless_run.h"
#include "base/cpu_time.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <QProcess>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

constexpr int kTownDays = 5;
constexpr double kDaysRun = kTownDays - 0.25;

std::string headCount(const benchmark::State& state) {
    return "people.count=" + std::to_string(state.range(0));
}

/// Infinite if the yardstick is not at hand.
double yardstickMicroseconds(std::int64_t people) {
    const QString program = qEnvironmentVariable("WORKADAY_YARDSTICK");
    if (program.isEmpty())
        return std::numeric_limits<double>::infinity();
    QProcess process;
    process.start(program, {QString::number(people), "8", QString::number(kTownDays), "1"});
    process.waitForFinished(-1);
    return nlohmann::json::parse(process.readAllStandardOutput().toStdString()).at("us_per_person_day");
}

/// It and the yardstick run in turn, and the best time of each counts. Building the city is included.
void measurePersonDay(benchmark::State& state, void (*simulate)(const Scenario&)) {
    const Scenario scenario = town({headCount(state)});
    double best = std::numeric_limits<double>::infinity();
    double bestYardstick = best;
    while (state.KeepRunning()) {
        const double began = threadCpuSeconds();
        simulate(scenario);
        best = std::min(best, (threadCpuSeconds() - began) * 1e6 / (scenario.people.count * kDaysRun));
        state.PauseTiming();
        bestYardstick = std::min(bestYardstick, yardstickMicroseconds(state.range(0)));
        state.ResumeTiming();
    }
    state.counters["us_per_person_day"] = best;
    if (std::isfinite(bestYardstick))
        state.counters["times_bare_kernel"] = best / bestYardstick;
}

void headless(benchmark::State& state) {
    measurePersonDay(state, [](const Scenario& scenario) {
        runHeadless(std::make_shared<const World>(scenario), kTownDays);
    });
}

void recorded(benchmark::State& state) {
    measurePersonDay(state,
                     [](const Scenario& scenario) { Run(scenario).advanceTo(startOfDay(kTownDays + 1)); });
}

BENCHMARK(headless)->ArgName("people")->Arg(300)->Arg(10'000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(recorded)->ArgName("people")->Arg(300)->Arg(10'000)->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace workaday
