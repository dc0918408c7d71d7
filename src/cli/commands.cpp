#include "cli/commands.h"

#include "analysis/warnings.h"
#include "base/phrase.h"
#include "cli/interruption.h"
#include "cli/report.h"
#include "exchange/csv_set.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "scenario/reference.h"

#include <fmt/core.h>

#include <ostream>

namespace workaday {
namespace {

using WallClock = std::chrono::steady_clock;

Scenario load(const ScenarioOptions& source) {
    std::vector<Setting> settings;
    for (const std::string& setting : source.settings)
        settings.push_back({setting});
    if (source.seed)
        settings.push_back({"seed=" + *source.seed, "--seed"});
    return loadScenario(source.nameOrPath, settings);
}

void warnOf(const World& world, const Console& console) {
    for (const Problem& warning : findWarnings(world.model()))
        console.errors << fmt::format("workaday-cli: warning: {}: {}\n", formatKey(warning.keys.front()),
                                      warning.message);
}

double secondsSince(WallClock::time_point start) {
    return std::chrono::duration<double>(WallClock::now() - start).count();
}

/// One line on a terminal, rewritten a few times a second and wiped at the end.
class ProgressLine {
public:
    ProgressLine(const Console& console, int days) : console_(console), days_(days) {}
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (width_ > 0)
            console_.errors << '\r' << std::string(width_, ' ') << '\r' << std::flush;
    }

    void show(Time time) {
        if (!console_.isTerminal || time != floorTo(time, kHour) || secondsSince(lastShown_) < 0.2)
            return;
        const std::string line = fmt::format("Day {} of {}, {}", dayOf(time), days_, formatClock(time));
        console_.errors << '\r' << line << std::flush;
        width_ = line.size();
        lastShown_ = WallClock::now();
    }

private:
    const Console& console_;
    int days_;
    std::size_t width_ = 0;
    WallClock::time_point lastShown_ = WallClock::now();
};

RunOutcome runWithProgress(std::shared_ptr<const World> world, int days, const Console& console,
                           EventSink* sink = nullptr) {
    ProgressLine progress(console, days);
    return runHeadless(std::move(world), days, [&](std::span<const Event> events, Time until) {
        if (sink) {
            Interruption::check();
            sink->add(events);
        }
        progress.show(until);
    });
}

RunOutcome runIntoFolder(const std::shared_ptr<const World>& world, const RunOptions& options,
                         const Console& console) {
    const CsvDialect dialect = options.hasSemicolons ? kExcelSemicolonCsv
                               : options.isForExcel  ? kExcelCsv
                                                     : kStandardCsv;
    const Interruption interruption; // it outlives the files, so that they are gone before the program is
    CsvSet files(*options.folder, dialect);
    files.begin(Outset(world));
    const RunOutcome outcome = runWithProgress(world, options.days, console, &files);
    files.end(startOfDay(options.days + 1));
    files.commit();
    if (dialect != kStandardCsv && files.eventCount() >= kMostExcelRows)
        console.errors << "workaday-cli: "
                       << say("events.csv has {} rows, and Excel opens only the first {}",
                              files.eventCount() + 1, kMostExcelRows)
                       << '\n';
    return outcome;
}

} // namespace

void listExamples(const Console& console) {
    for (const Example& example : examples())
        console.results << fmt::format("{:<12}{}\n", example.name,
                                       loadScenario(std::string(example.name)).description);
}

void listParameters(const Console& console) {
    console.results << referencePage();
}

void checkScenario(const ScenarioOptions& source, const Console& console) {
    const World world(load(source));
    warnOf(world, console);
    console.results << fmt::format("{} can run: {}.\n", source.nameOrPath, describeWorld(world));
}

void runScenario(const ScenarioOptions& source, const RunOptions& options, const Console& console) {
    const WallClock::time_point began = WallClock::now();
    const auto world = std::make_shared<const World>(load(source));
    const double buildSeconds = secondsSince(began);
    warnOf(*world, console);
    const RunOutcome outcome = options.folder ? runIntoFolder(world, options, console)
                                              : runWithProgress(world, options.days, console);
    const Report report{source.nameOrPath, *world, outcome, buildSeconds, secondsSince(began) - buildSeconds};
    console.results << (options.asJson ? formatJson(report) : formatSummary(report));
    if (options.folder && !options.asJson)
        console.results << say("The six CSV files are in {}", *options.folder) << '\n';
}

} // namespace workaday
