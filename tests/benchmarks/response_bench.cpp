// How long a live change takes to show: from the edit to the first picture drawn under it.
#include "support/scenes.h"
#include "ui/app/main_window.h"
#include "ui/document/document.h"
#include "ui/scene/city_view.h"

#include <QEventLoop>
#include <QQuickView>

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

void liveChange(benchmark::State& state) {
    Document document(town({"people.count=" + std::to_string(state.range(0))}));
    MainWindow window(document, {.size = {1920, 1080}});
    window.show();
    document.playback().setPlaying(true);

    QEventLoop loop;
    double threshold = 0;
    QObject::connect(&window.view().sceneWindow(), &QQuickWindow::frameSwapped, &loop, [&] {
        if (document.moment().world().scenario().needs[NeedId(1)].threshold == threshold)
            loop.quit();
    });
    std::vector<double> waits;
    while (state.KeepRunning()) {
        QEventLoop pause;
        QTimer::singleShot(waits.empty() ? 2000 : 50, &pause, &QEventLoop::quit);
        pause.exec();
        QElapsedTimer sinceEdit;
        sinceEdit.start();
        threshold = waits.size() % 2 == 0 ? 0.5 : 0.7;
        document.edit({{"needs", "hunger", "threshold"}, threshold});
        loop.exec();
        waits.push_back(static_cast<double>(sinceEdit.nsecsElapsed()) * 1e-6);
    }
    std::ranges::sort(waits);
    state.counters["median_ms"] = waits.at(waits.size() / 2);
    state.counters["p95_ms"] = waits.at(waits.size() * 95 / 100);
}

BENCHMARK(liveChange)
    ->ArgName("people")
    ->Arg(300)
    ->Arg(10'000)
    ->Iterations(60)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace workaday
