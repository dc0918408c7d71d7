// Our side of a frame, in the real window with every dock open. ./dev bench sets GALLIUM_NOOP=1.
#include "support/scenes.h"
#include "ui/app/frame_meter.h"
#include "ui/app/main_window.h"
#include "ui/document/document.h"
#include "ui/scene/city_view.h"

#include <QEventLoop>
#include <QQuickView>

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

void spin(std::chrono::seconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void frame(benchmark::State& state) {
    Document document(town({"people.count=" + std::to_string(state.range(0))}));
    MainWindow window(document, {.size = {1920, 1080}});
    window.show();
    // Three days on and with someone followed, so that every chart is full.
    Playback& playback = document.playback();
    playback.seek(at(4, 6));
    while (playback.awaitedTime())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    document.followSomeone();
    playback.setSpeed(static_cast<double>(state.range(1)) * kNormalSpeed);
    playback.setPlaying(true);
    spin(std::chrono::seconds(2));

    std::vector<double> frames;
    const QObject listener;
    QObject::connect(&window.frameMeter(), &FrameMeter::measured, &listener,
                     [&](double cost) { frames.push_back(cost); });
    double pictures = 0;
    QObject::connect(&window.view().sceneWindow(), &QQuickWindow::afterRendering, &listener,
                     [&] { ++pictures; });
    constexpr std::chrono::seconds kMeasured(15);
    const Time from = document.moment().time();
    while (state.KeepRunning())
        spin(kMeasured);

    std::ranges::sort(frames);
    state.counters["median_ms"] = frames.at(frames.size() / 2);
    state.counters["p95_ms"] = frames.at(frames.size() * 95 / 100);
    state.counters["frames_per_second"] = static_cast<double>(frames.size()) / kMeasured.count();
    state.counters["pictures_per_frame"] = pictures / static_cast<double>(frames.size());
    state.counters["speed_reached"] = countOf(document.moment().time() - from, kMeasured) / kNormalSpeed;
}

BENCHMARK(frame)
    ->ArgNames({"people", "speed"})
    ->Args({300, 20})
    ->Args({10'000, 1})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
