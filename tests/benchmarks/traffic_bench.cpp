// The island's traffic against SUMO's, on the same network and trips and at the same step. It needs Debian's
// sumo.
#include "analysis/headless_run.h"
#include "base/cpu_time.h"
#include "exchange/car_trips.h"
#include "exchange/run_export.h"
#include "sim/run.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"
#include "traffic/traffic.h"

#include <QProcess>
#include <QStandardPaths>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <fstream>

namespace workaday {
namespace {

constexpr int kRepeats = 3;

struct Result {
    double cpuSeconds = std::numeric_limits<double>::infinity();
    double meanTripSeconds = 0;
};

/// A trip's time counts from when the vehicle wants to set off.
Result driveHere(const World& world, const std::vector<CarTrip>& trips) {
    const Scenario& scenario = world.scenario();
    const double began = threadCpuSeconds();
    Traffic traffic(*world.roadMap(), durationOf(scenario.traffic.green, kSecond));
    Duration total{};
    auto next = trips.begin();
    for (Time now; next != trips.end() || !traffic.isEmpty(); now += kTrafficStep) {
        if (traffic.isEmpty())
            now = std::max(now, ceilTo(next->departure, kTrafficStep));
        for (; next != trips.end() && next->departure <= now; ++next) {
            traffic.add(next->vehicle, buildOf(scenario.seed, next->vehicle),
                        driverOf(scenario.seed, next->vehicle, scenario.traffic.headway), next->from,
                        next->goal);
            total -= next->departure.time_since_epoch();
        }
        total += std::ssize(traffic.step(now)) * now.time_since_epoch();
    }
    return {threadCpuSeconds() - began, countOf(total, kSecond) / static_cast<double>(trips.size())};
}

/// Returns the CPU time that it took.
double runProgram(const QString& program, const QStringList& arguments, const std::string& folder) {
    const auto childSeconds = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    };
    const double before = childSeconds();
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder));
    process.start(program, arguments + QStringList{"--xml-validation", "never", "--no-warnings"});
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(process.readAllStandardError().toStdString());
    return childSeconds() - before;
}

double numberIn(const std::string& line, const std::string& attribute) {
    return std::stod(line.substr(line.find(' ' + attribute + "=\"") + attribute.size() + 3));
}

/// Its time is taken with no output, and less that of loading the network. `inTurn` is called before each
/// try, so that both programs meet the machine in the same moods. The footways and the people are left out.
Result driveInSumo(const std::string& folder, Time start, const std::function<void()>& inTurn) {
    runProgram("netconvert", {"-c", "city.netccfg", "--keep-edges.by-vclass", "passenger"}, folder);
    const QStringList network{"-n",
                              "city.net.xml",
                              "--step-length",
                              QString::number(kStepSeconds),
                              "--no-step-log",
                              "--xml-validation.net",
                              "never",
                              "--xml-validation.routes",
                              "never",
                              "--begin",
                              QString::number(start.time_since_epoch() / kSecond)};
    const QStringList whole = network + QStringList{"-r", "cars.rou.xml"};
    Result result;
    const double loading = runProgram("sumo", network, folder);
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
        inTurn();
        result.cpuSeconds = std::min(result.cpuSeconds, runProgram("sumo", whole, folder) - loading);
    }
    runProgram("sumo", whole + QStringList{"--tripinfo-output", "trips.xml"}, folder);
    double count = 0;
    std::ifstream lines(folder + "/trips.xml");
    for (std::string line; std::getline(lines, line);) {
        if (line.find("<tripinfo ") == std::string::npos)
            continue;
        result.meanTripSeconds += numberIn(line, "duration") + numberIn(line, "departDelay");
        ++count;
    }
    result.meanTripSeconds /= count;
    return result;
}

void sumo(benchmark::State& state) {
    if (QStandardPaths::findExecutable("sumo").isEmpty())
        return state.SkipWithError("sumo is not installed");
    const auto world =
        std::make_shared<const World>(island({"people.count=" + std::to_string(state.range(0))}));
    const ScratchFolder folder;
    Run run(world);
    std::vector<CarTrip> trips;
    runRecorded(run, 1, [&](std::span<const Event> events, Time) {
        for (const Event& event : events)
            if (const std::optional<CarTrip> trip = carTripOf(event, world->city().roads))
                trips.push_back(*trip);
    });
    exportRun(run.record(), {RunFormat::Sumo, folder.pathOf("sumo"), {world->start(), startOfDay(2)}},
              [](double) {});

    while (state.KeepRunning()) {
        Result ours;
        const Result theirs = driveInSumo(folder.pathOf("sumo"), world->start(), [&] {
            ours = std::ranges::min(ours, driveHere(*world, trips), {}, &Result::cpuSeconds);
        });
        state.counters["trips"] = static_cast<double>(trips.size());
        state.counters["cpu_ms"] = 1000 * ours.cpuSeconds;
        state.counters["times_as_fast"] = theirs.cpuSeconds / ours.cpuSeconds;
        state.counters["trip_seconds"] = ours.meanTripSeconds;
        state.counters["trip_seconds_in_sumo"] = theirs.meanTripSeconds;
    }
}

BENCHMARK(sumo)->ArgName("people")->Arg(1000)->Arg(4000)->Iterations(1)->Unit(benchmark::kSecond);

/// The whole engine, with walkers, parking and the search for collisions.
void islandDay(benchmark::State& state) {
    const auto secondsFor = [](const std::vector<std::string>& settings) {
        const auto world = std::make_shared<const World>(island(settings));
        const double began = threadCpuSeconds();
        runHeadless(world, 2);
        return threadCpuSeconds() - began;
    };
    while (state.KeepRunning()) {
        state.counters["two_days_ms"] = 1000 * secondsFor({});
        state.counters["empty_ms"] = 1000 * secondsFor({"people.count=0", "traffic.through=0"});
    }
}

BENCHMARK(islandDay)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace workaday
