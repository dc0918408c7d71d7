// Our side of a frame, in the real window with every dock open. ./dev bench sets GALLIUM_NOOP=1.
#include "benchmarks/watching.h"
#include "scenario/reader.h"
#include "support/scenes.h"
#include "ui/app/frame_meter.h"
#include "ui/app/main_window.h"
#include "ui/document/document.h"
#include "ui/scene/city_view.h"

#include <QQuickView>

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

struct Trial {
    const char* example;
    int people;
    double speed;
    Time from;
    bool isFollowing;
    std::vector<Setting> settings = {};
};

/// Its whole process, with the threads that explain, sort and help the engine.
double processSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void frame(benchmark::State& state, const Trial& trial) {
    std::vector<Setting> settings = trial.settings;
    settings.push_back({"people.count=" + std::to_string(trial.people)});
    Document document(loadScenario(trial.example, settings));
    MainWindow window(document, {.size = {1920, 1080}});
    showAtItsBusiest(window);

    Playback& playback = document.playback();
    playback.seek(trial.from);
    document.settle();
    if (trial.isFollowing)
        document.followSomeone();
    window.view().settleCamera();
    playback.setSpeed(trial.speed * kNormalSpeed);
    playback.setPlaying(true);
    spin(std::chrono::seconds(2));

    std::vector<double> frames;
    const QObject listener;
    QObject::connect(&window.frameMeter(), &FrameMeter::measured, &listener,
                     [&](double cost) { frames.push_back(cost); });
    double pictures = 0;
    QObject::connect(&window.view().sceneWindow(), &QQuickWindow::afterRendering, &listener,
                     [&] { ++pictures; });
    const Time from = document.moment().time();
    const double processBefore = processSeconds();
    while (state.KeepRunning())
        spin(kMeasured);

    std::ranges::sort(frames);
    state.counters["median_ms"] = frames.at(frames.size() / 2);
    state.counters["p95_ms"] = frames.at(frames.size() * 95 / 100);
    state.counters["all_threads_ms"] =
        1000 * (processSeconds() - processBefore) / static_cast<double>(frames.size());
    state.counters["frames_per_second"] = static_cast<double>(frames.size()) / kMeasured.count();
    state.counters["pictures_per_frame"] = pictures / static_cast<double>(frames.size());
    state.counters["speed_reached"] = countOf(document.moment().time() - from, kMeasured) / kNormalSpeed;
}

// As many people to a tower as the example has.
const std::vector<Setting> kSevenTowers{{"towers.highrise.count=7"}, {"city.blocks=10"}};

// The small cities start three days on, so that every chart is full; the large ones, in the morning rush.
const std::pair<const char*, Trial> kTrials[] = {
    {"frame/town", {"town", 300, 20, at(4, 6), true}},
    {"frame/10000", {"town", 10'000, 1, at(4, 6), true}},
    {"frame/100000/following", {"metropolis", 100'000, 1, at(2, 7), true}},
    {"frame/100000/from_the_air", {"metropolis", 100'000, 1, at(2, 7), false}},
    {"frame/1000000/following", {"metropolis", 1'000'000, 0.1, at(1, 8, 45), true}},
    {"frame/1000000/from_the_air", {"metropolis", 1'000'000, 0.1, at(1, 8, 45), false}},
    {"frame/towers/morning_rush", {"highrise", 10'000, 0.02, at(1, 8, 10), true, kSevenTowers}},
    {"frame/island/following", {"island", 4000, 5 / kNormalSpeed, at(1, 8, 36), true}},
    {"frame/island/from_the_air", {"island", 4000, 5 / kNormalSpeed, at(1, 8, 36), false}},
    // The film ends a second into what is measured.
    {"frame/towers/cinema", {"highrise", 10'000, 0.02, at(1, 21, 29) + 24 * kSecond, false, kSevenTowers}},
};

[[maybe_unused]] const bool kAreRegistered = [] {
    for (const auto& [name, trial] : kTrials)
        benchmark::RegisterBenchmark(name, frame, trial)->Iterations(1)->Unit(benchmark::kSecond);
    return true;
}();

} // namespace
} // namespace workaday
