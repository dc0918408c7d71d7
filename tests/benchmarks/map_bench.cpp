// From a map's file to a world that is ready to run, at 25,000 buildings and at ten times as many.
#include "base/threads.h"
#include "citygen/map/suggestion.h"
#include "mind/world.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"
#include "support/stopwatch.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace workaday {
namespace {

/// Since the last call, on Linux.
double peakMebibytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    double kibibytes = 0;
    while (status >> word)
        if (word == "VmHWM:")
            status >> kibibytes;
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
    return kibibytes / 1024;
}

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
    double buildings = 0;
    double lanes = 0;
};

/// It reads the map twice, as `import` and then `run` do.
Cost costOf(int blocks, const std::vector<Setting>& settings = {}) {
    const ScratchFolder folder;
    {
        OsmText map;
        map.slant = 20;
        map.addTown(blocks);
        folder.write("town.osm", map.text());
    }
    peakMebibytes();
    const double before = peakMebibytes();
    Cost cost;
    const auto importAndBuild = [&] {
        const Scenario scenario = startOnMap(folder.pathOf("town.osm"), settings).scenario;
        const World world(scenario);
        cost.buildings = static_cast<double>(world.city().buildings.size());
        cost.lanes = static_cast<double>(world.city().roads.lanes.size());
    };
    cost.seconds = millisecondsOf([&] { withThreads(coreCount(), importAndBuild); }) / 1000;
    cost.mebibytes = peakMebibytes() - before;
    return cost;
}

void mapImport(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Cost town = costOf(50);
        const Cost withCars = costOf(42, {{"people.car_share=0.33"}});
        const Cost city = costOf(158);
        state.counters["buildings"] = town.buildings;
        state.counters["seconds"] = town.seconds;
        state.counters["MiB"] = town.mebibytes;
        state.counters["large_buildings"] = city.buildings;
        state.counters["large_over_small_time"] = city.seconds / town.seconds;
        state.counters["large_over_small_memory"] = city.mebibytes / town.mebibytes;
        state.counters["with_cars_lanes"] = withCars.lanes;
        state.counters["with_cars_seconds"] = withCars.seconds;
        state.counters["with_cars_MiB"] = withCars.mebibytes;
    }
}

BENCHMARK(mapImport)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
