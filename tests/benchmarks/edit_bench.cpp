// How soon the view, the routes and the flow estimate answer an edit of the running city.
#include "base/cpu_time.h"
#include "city/lookup.h"
#include "scenario/reader.h"
#include "sim/flow/city_flows.h"
#include "support/scenes.h"
#include "ui/app/main_window.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/scene/city_view.h"
#include "ui/scene/stage.h"

#include <QAction>
#include <QCoreApplication>
#include <QQuickView>

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

void spinUntil(const std::function<bool()>& isDone) {
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

/// The longest that the event loop has not come round, by the clock and in the thread's own processor time.
struct StallMeter {
    StallMeter() {
        sinceTick.start();
        ticker.callOnTimeout([this] {
            longest = std::max(longest, millisecondsOn(sinceTick));
            longestCpu = std::max(longestCpu, 1000 * (threadCpuSeconds() - cpuAtTick));
            sinceTick.start();
            cpuAtTick = threadCpuSeconds();
        });
        ticker.setTimerType(Qt::PreciseTimer);
        ticker.start(2);
    }

    QTimer ticker;
    QElapsedTimer sinceTick;
    double cpuAtTick = threadCpuSeconds();
    double longest = 0;
    double longestCpu = 0;
};

/// The window, playing in the morning with the overlay of flows.
class EditedCity {
public:
    /// In milliseconds from the edit.
    struct Waits {
        double routes = 0;
        double picture = 0;
        double withinFlow = 0;
        double withinChange = 0;
        double steady = 0;
    };

    EditedCity(const char* example, FlowMode mode)
        : document_(loadScenario(example, {})), window_(document_, {.size = {1920, 1080}}), mode_(mode),
          watch_(window_.findChild<FlowPanel*>()->watch()) {
        window_.show();
        document_.playback().seek(at(1, 8));
        document_.settle();
        window_.view().settleCamera();
        window_.findChild<QAction*>(mode == FlowMode::Walking ? "flowWalking" : "flowDriving")->trigger();
        window_.findChild<QAction*>("overlayFlow")->trigger();
        // No faster than the engine can run a million people.
        document_.playback().setSpeed(std::min(document_.playback().speed(), 0.1 * kNormalSpeed));
        document_.playback().setPlaying(true);
        spinUntil([&] { return isSampled() ? watch_.estimate() != nullptr : watch_.isSteady(); });
    }

    /// Closes the busiest street, or opens it again.
    Waits edit() {
        const std::shared_ptr<const FlowEstimate> before = watch_.estimate();
        const auto isEdited = [&](const World& world) { return &world.city() != &before->world->city(); };
        const std::vector<CityEdit> edits = document_.scenario().cityEdits.empty()
                                                ? std::vector{closureOfBusiest()}
                                                : std::vector<CityEdit>();

        QElapsedTimer sinceEdit;
        Waits waits;
        std::vector<std::pair<double, std::shared_ptr<const FlowEstimate>>> seen;
        const QObject listener;
        QObject::connect(&watch_, &FlowWatch::changed, &listener, [&] {
            if (isEdited(*watch_.estimate()->world))
                seen.emplace_back(millisecondsOn(sinceEdit), watch_.estimate());
        });
        QObject::connect(&window_.view().sceneWindow(), &QQuickWindow::frameSwapped, &listener, [&] {
            const World& world = document_.moment().world();
            if (waits.picture == 0 && isEdited(world) &&
                window_.view().stage().city().revision() == &world.city())
                waits.picture = millisecondsOn(sinceEdit);
        });
        sinceEdit.start();
        document_.revise("Edit", [&](Scenario& scenario) { scenario.cityEdits = edits; });
        spinUntil([&] { return isEdited(document_.moment().world()); });
        waits.routes = millisecondsOn(sinceEdit);
        spinUntil([&] { return waits.picture > 0 && !seen.empty(); });
        if (isSampled())
            return waits;
        spinUntil([&] { return seen.back().second->isSteady; });

        const FlowLines lines(seen.back().second->world->city(), mode_);
        const std::vector<double> steady = lines.sum(seen.back().second->flows[mode_]);
        const auto errorOf = [&](const FlowEstimate& estimate) {
            return differenceOf(steady, lines.sum(estimate.flows[mode_]));
        };
        const auto timeToStayWithin = [&](double error) {
            auto first = seen.end() - 1;
            while (first != seen.begin() && errorOf(*(first - 1)->second) <= error)
                --first;
            return first->first;
        };
        change_ = errorOf(*before);
        waits.withinFlow = timeToStayWithin(0.05);
        waits.withinChange = timeToStayWithin(0.05 * change_);
        waits.steady = seen.back().first;
        return waits;
    }

    /// Such an estimate takes many seconds to come to rest, which is not waited for.
    bool isSampled() const {
        return document_.moment().world().population().size() > CityFlows::kMostInRound;
    }
    /// That the last edit made, as a share of all flow.
    double change() const { return change_; }

private:
    CityEdit closureOfBusiest() const {
        const City& city = watch_.estimate()->world->city();
        const std::vector<double>& flows = watch_.estimate()->flows[mode_];
        CityEdit closure{.action = CityEdit::Action::CloseStreet};
        double most = 0;
        const FlowLines lines(city, mode_);
        for (const FlowLines::Piece& piece : lines.pieces()) {
            const Vec2 middle = lerp(piece.from, piece.to, 0.5);
            if (flows[piece.link] > most && city.bounds.shrunk(50).contains(middle) &&
                stretchAt(city, middle)) {
                most = flows[piece.link];
                closure.at = middle;
            }
        }
        return closure;
    }

    Document document_;
    MainWindow window_;
    FlowMode mode_;
    const FlowWatch& watch_;
    double change_ = 0;
};

void cityEdit(benchmark::State& state, const char* example, FlowMode mode) {
    using Waits = EditedCity::Waits;
    EditedCity city(example, mode);
    const StallMeter stalls;
    std::vector<Waits> all;
    while (state.KeepRunning())
        all.push_back(city.edit());
    for (const auto& [name, wait] : {std::pair("routes", &Waits::routes),
                                     {"shown", &Waits::picture},
                                     {"within_5%", &Waits::withinFlow},
                                     {"within_5%_of_change", &Waits::withinChange},
                                     {"steady", &Waits::steady}}) {
        std::ranges::sort(all, {}, wait);
        if (const double slow = all.at(all.size() * 95 / 100).*wait; slow > 0)
            state.counters[name + std::string("_p95_ms")] = slow;
    }
    if (!city.isSampled())
        state.counters["change_%"] = 100 * city.change();
    state.counters["longest_stall_ms"] = stalls.longest;
    state.counters["longest_stall_cpu_ms"] = stalls.longestCpu;
}

BENCHMARK_CAPTURE(cityEdit, island_walking, "island", FlowMode::Walking)
    ->Iterations(22)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cityEdit, island_driving, "island", FlowMode::Driving)
    ->Iterations(22)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cityEdit, metropolis, "metropolis", FlowMode::Walking)
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);

/// An iteration is a round.
void flowRound(benchmark::State& state, const char* example) {
    const Scenario scenario = loadScenario(example, {{"people.count=" + std::to_string(state.range(0))}});
    CityFlows flows(std::make_shared<const World>(scenario), CityFlows::Scope::WalkingToo);
    while (state.KeepRunning())
        for (std::size_t slice = 0; slice < CityFlows::kSlicesPerRound; ++slice)
            flows.step();
    state.counters["links"] =
        static_cast<double>(flows.walking().links().size() + flows.driving().links().size());
    state.counters["bytes"] = static_cast<double>(flows.bytes());
}

BENCHMARK_CAPTURE(flowRound, island, "island")
    ->ArgName("people")
    ->Arg(4000)
    ->Arg(40'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(flowRound, metropolis, "metropolis")
    ->ArgName("people")
    ->Arg(10'000)
    ->Arg(1'000'000)
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace workaday
