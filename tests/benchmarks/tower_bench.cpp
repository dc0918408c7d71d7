// The tower: the size of its graph, what a change to one floor costs, and what a day in it costs.
#include "analysis/headless_run.h"
#include "support/scenes.h"
#include "support/stopwatch.h"

#include <benchmark/benchmark.h>

namespace workaday {
namespace {

void tower(benchmark::State& state) {
    const auto world = std::make_shared<const World>(highrise());
    const Scenario walled = highrise({"floors.cinema.wall=50"});
    const FloorGraph& graph = world->floorsOf(TowerId(0)).graph();
    const TowerDesign& design = world->designOf(TowerId(0));
    while (state.KeepRunning()) {
        state.counters["tiles"] = design.floors * design.tiles;
        state.counters["nodes"] = static_cast<double>(graph.nodeCount());
        state.counters["edges"] = static_cast<double>(graph.edgeCount());

        constexpr int kChanges = 100;
        FloorGraph changed = graph;
        state.counters["graph_update_ms"] =
            millisecondsOf([&] {
                for (int change = 0; change < kChanges; ++change)
                    changed.update(change % 2 == 0 ? walled : world->scenario());
            }) /
            kChanges;
        state.counters["whole_live_change_ms"] =
            millisecondsOf([&] {
                for (int change = 0; change < kChanges; ++change)
                    benchmark::DoNotOptimize(World(*world, walled).hasTowers());
            }) /
            kChanges;

        constexpr int kDays = 7;
        state.counters["us_per_person_day"] = 1000 * millisecondsOf([&] { runHeadless(world, kDays); }) /
                                              (kDays * static_cast<double>(world->population().size()));
    }
}

BENCHMARK(tower)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
