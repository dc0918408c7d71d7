// A month of 10,000 people in a run file: its size, and the cost of recording, opening, seeking and asking
// why.
#include "analysis/why/explanation.h"
#include "cli/command_line.h"
#include "record/file/run_reader.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"
#include "support/stopwatch.h"

#include <benchmark/benchmark.h>

#include <sstream>

namespace workaday {
namespace {

constexpr int kPeople = 10'000;
constexpr int kQuestions = 300;

double millisecondsToRun(std::vector<std::string> options) {
    options.insert(options.begin(), {"run", "town", "--days", "30", "--threads", "1", "--set",
                                     "people.count=" + std::to_string(kPeople)});
    std::ostringstream output;
    return millisecondsOf([&] {
        if (runCommandLine(options, {output, output}) != 0)
            throw std::runtime_error(output.str());
    });
}

/// The plain run and the recorded one take turns, and the best time of each counts.
void runFile(benchmark::State& state) {
    const ScratchFolder folder;
    const std::string path = folder.pathOf("month.workaday");
    double plain = std::numeric_limits<double>::infinity();
    double recorded = plain;
    while (state.KeepRunning()) {
        plain = std::min(plain, millisecondsToRun({}));
        recorded = std::min(recorded, millisecondsToRun({"--record", path}));
    }
    state.counters["recorded_over_plain"] = recorded / plain;

    std::optional<Record> record;
    std::optional<Moment> moment;
    state.counters["open_ms"] =
        millisecondsOf([&] { moment = record.emplace(openRun(path).record).momentAt(kNever); });
    state.counters["bytes_per_event"] =
        static_cast<double>(std::filesystem::file_size(path)) / static_cast<double>(record->events().end());

    Dice dice(1, Purpose("questions"));
    double slowestSeek = 0;
    double slowestWhy = 0;
    for (int question = 0; question < kQuestions; ++question) {
        const auto anyTime = [&] { return at(1, 7) + durationOf(dice.unit(), record->end() - at(1, 7)); };
        slowestSeek = std::max(slowestSeek, millisecondsOf([&] { record->seek(*moment, anyTime()); }));
        slowestWhy = std::max(slowestWhy, millisecondsOf([&] {
                                  if (std::optional<Thought> thought =
                                          thoughtBefore(*record, PersonId(dice.below(kPeople)), anyTime()))
                                      benchmark::DoNotOptimize(explain(std::move(*thought)));
                              }));
    }
    state.counters["slowest_seek_ms"] = slowestSeek;
    state.counters["slowest_why_ms"] = slowestWhy;
}

BENCHMARK(runFile)->Iterations(4)->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
