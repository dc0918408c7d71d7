// Our side of a frame with the fair full, while its rules run at 60 ticks a second.
#include "benchmarks/watching.h"
#include "scenario/reader.h"
#include "ui/app/frame_meter.h"
#include "ui/app/main_window.h"
#include "ui/document/document.h"
#include "ui/scene/city_view.h"

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

constexpr double kTicksPerSecond = 60;

double countInside(const Moment& moment) {
    double inside = 0;
    for (const PersonId person : moment.everyone())
        inside += moment.situationOf(person).leg == Leg::Absent ? 0 : 1;
    return inside;
}

/// The mean of each part of a frame, between two readings.
void reportParts(benchmark::State& state, const FrameLedger& before, const FrameLedger& after,
                 double frames) {
    for (const auto& [name, part] : {std::pair("record_ms", FramePart::Record),
                                     {"crowd_ms", FramePart::Crowd},
                                     {"paths_ms", FramePart::Paths},
                                     {"city_ms", FramePart::City},
                                     {"panels_ms", FramePart::Panels}})
        state.counters[name] = 1000 * (after.secondsOf(part) - before.secondsOf(part)) / frames;
    state.counters["drawn"] = static_cast<double>(after.peopleDrawn);
}

void fairFrame(benchmark::State& state) {
    const std::int64_t visitors = state.range(0);
    Document document(
        loadScenario("state-fair", {{"people.count=" + std::to_string(visitors)},
                                    {"options.entries.number=" + std::to_string(visitors / 500)}}));
    MainWindow window(document, {.size = {1920, 1080}});
    showAtItsBusiest(window);

    Playback& playback = document.playback();
    playback.seek(document.moment().world().start() + 20 * kMinute);
    document.settle();
    if (state.range(1) != 0)
        document.followSomeone();
    window.view().settleCamera();
    playback.setSpeed(kTicksPerSecond);
    playback.setPlaying(true);
    spin(std::chrono::seconds(2));

    std::vector<double> frames;
    std::vector<double> guiFrames;
    const QObject listener;
    QObject::connect(&window.frameMeter(), &FrameMeter::measured, &listener,
                     [&, before = threadCpuSeconds()](double cost) mutable {
                         frames.push_back(cost);
                         const double now = threadCpuSeconds();
                         guiFrames.push_back(1000 * (now - std::exchange(before, now)));
                     });
    const Time from = document.moment().time();
    const FrameLedger ledgerBefore = playback.ledger();
    const double engineBefore = playback.engineTally().cpuSeconds;
    const std::clock_t processBefore = std::clock();
    while (state.KeepRunning())
        spin(kMeasured);

    const auto count = static_cast<double>(frames.size());
    std::ranges::sort(frames);
    state.counters["median_ms"] = frames.at(frames.size() / 2);
    state.counters["p95_ms"] = frames.at(frames.size() * 95 / 100);
    std::ranges::sort(guiFrames);
    state.counters["gui_p95_ms"] = guiFrames.at(guiFrames.size() * 95 / 100);
    state.counters["engine_ms"] = 1000 * (playback.engineTally().cpuSeconds - engineBefore) / count;
    state.counters["all_threads_ms"] =
        1000 * static_cast<double>(std::clock() - processBefore) / CLOCKS_PER_SEC / count;
    state.counters["frames_per_second"] = count / kMeasured.count();
    state.counters["ticks_per_second"] = countOf(document.moment().time() - from, kMeasured);
    state.counters["inside"] = countInside(document.moment());
    reportParts(state, ledgerBefore, playback.ledger(), count);
}

BENCHMARK(fairFrame)
    ->Name("frame/fair")
    ->ArgNames({"visitors", "following"})
    ->Args({5'000, 0})
    ->Args({50'000, 0})
    ->Args({50'000, 1})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
