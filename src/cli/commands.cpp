#include "cli/commands.h"

#include "analysis/warnings.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/text_file.h"
#include "citygen/map/map_file.h"
#include "cli/export.h"
#include "cli/interruption.h"
#include "cli/progress_line.h"
#include "cli/recording.h"
#include "cli/report.h"
#include "cli/saved_run.h"
#include "exchange/csv_set.h"
#include "record/file/run_reader.h"
#include "scenario/edit.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "scenario/reference.h"
#include "sim/footprint.h"
#include "sim/run.h"

#include <fmt/ranges.h>

#include <set>

namespace workaday {
namespace {

/// What has been written to a file need not be kept.
constexpr Budget kStreaming{.memoryBytes = 0, .diskBytes = 0};

/// Of what is new since the former city.
void warnOfEdits(const City& city, const City& former, const Console& console) {
    std::set<std::pair<std::string_view, std::string_view>> told;
    for (const Misfit& misfit : former.works.misfits)
        told.emplace(misfit.edit, misfit.reason);
    for (const Misfit& misfit : city.works.misfits)
        if (!told.contains({misfit.edit, misfit.reason}))
            warn(console, say("city.edits: \"{}\" is kept but not made: {}", misfit.edit, misfit.reason));
    std::vector<std::string> cutOff;
    for (const PlaceId id : city.places.ids())
        if (city.places[id].use == PlaceUse::CutOff &&
            (id.index() >= former.places.size() || former.places[id].use != PlaceUse::CutOff))
            cutOff.push_back(city.titleOf(id));
    constexpr std::size_t kMostNamed = 5;
    if (!cutOff.empty())
        warn(console,
             say("city.edits: places that no walk reaches ({}): {}{}", cutOff.size(),
                 fmt::format("{}",
                             fmt::join(std::span(cutOff).first(std::min(cutOff.size(), kMostNamed)), "; ")),
                 std::string(cutOff.size() > kMostNamed ? "; …" : "")));
}

void warnOf(const World& world, const Console& console) {
    warnOfEdits(world.city(), *world.cities().site, console);
    for (const Problem& warning : findWarnings(world.model()))
        warn(console, formatKey(warning.keys.front()) + ": " + warning.message);
}

/// The listeners also hear of each step.
RunOutcome runAndRecord(Run& run, const std::string& resumedPath, const RunOptions& options,
                        const RunListener& listener, const InputListener& inputListener,
                        const Console& console) {
    if (!options.recordPath)
        return runRecorded(run, options.days, listener, inputListener);
    Recording recording(run.record(), *options.recordPath, resumedPath);
    const auto finish = [&] {
        run.takeCheckpoint();
        recording.writer().finish(run.record(), {run.plan(), {}});
    };
    try {
        const RunOutcome outcome = runRecorded(
            run, options.days,
            [&](std::span<const Event> events, Time until) {
                recording.writer().catchUp(run.record());
                listener(events, until);
            },
            inputListener);
        finish();
        recording.commit();
        return outcome;
    } catch (const Interrupted&) {
        finish();
        warn(console, say("interrupted; {}", recording.whereabouts(run.record().end())));
        throw;
    } catch (const std::exception&) {
        warn(console, recording.whereabouts());
        throw;
    }
}

/// With a run, it is that which goes on; without, the world is run with no record.
RunOutcome simulate(const std::shared_ptr<const World>& world, Run* run, const std::string& resumedPath,
                    const RunOptions& options, const Console& console) {
    const Interruption interruption; // it outlives the files, so that they are tidied before the program ends
    std::optional<CsvSet> files;
    if (options.csv.folder) {
        files.emplace(*options.csv.folder, dialectOf(options.csv));
        files->begin(Outset(world));
    }
    ProgressLine progress(console);
    const RunListener listener = [&](std::span<const Event> events, Time until) {
        Interruption::check();
        if (files)
            files->add(events);
        if (until == floorTo(until, kHour) && progress.isDue())
            progress.show(fmt::format("Day {} of {}, {}", dayOf(until), options.days, formatClock(until)));
    };
    std::shared_ptr<const City> city = world->cities().now;
    const InputListener inputListener = [&](const Input& input) {
        warnOfEdits(input.world->city(), *std::exchange(city, input.world->cities().now), console);
        if (files)
            files->change(input);
    };
    const RunOutcome outcome =
        run ? runAndRecord(*run, resumedPath, options, listener, inputListener, console)
            : runAfterWarmUp(world, options.days, options.warmUp, listener, inputListener);
    if (files) {
        files->end(startOfDay(options.days + 1));
        files->commit();
        warnOfRowLimit(files->eventCount(), options.csv, console);
    }
    if (outcome.fault)
        throw InputError(say("rules.text: the rules stopped, and the run went on without them: {}",
                             outcome.fault->describe()));
    return outcome;
}

void list(std::span<const Example> bundled, const Console& console) {
    std::size_t width = 0;
    for (const Example& example : bundled)
        width = std::max(width, example.name.size() + 2);
    for (const Example& example : bundled)
        console.results << fmt::format("{:<{}}{}\n", example.name, width,
                                       loadScenario(std::string(example.name)).description);
}

void print(const Report& report, const RunOptions& options, const Console& console) {
    console.results << (options.asJson ? formatJson(report) : formatSummary(report));
    if (options.csv.folder && !options.asJson)
        console.results << say("The six CSV files are in {}", *options.csv.folder) << '\n';
    if (options.recordPath && !options.asJson)
        console.results << say("The run is saved as {}", *options.recordPath) << '\n';
}

} // namespace

Scenario loadForCommand(const ScenarioOptions& source, bool isRecorded) {
    std::vector<Setting> settings;
    for (const std::string& setting : source.settings)
        settings.push_back({setting});
    for (const auto& [setting, option] : source.shorthands)
        settings.push_back({setting, option});
    if (!findExample(source.nameOrPath) && isRunFile(source.nameOrPath))
        throw InputError(
            say("{}: this is a saved run, not a scenario; \"resume\" goes on with it", source.nameOrPath));
    if (isMapFile(source.nameOrPath))
        throw InputError(
            say("{}: this is a map, not a scenario; \"import\" makes one of it", source.nameOrPath));
    Scenario scenario = loadScenario(source.nameOrPath, settings);
    checkFitsMachine(scenario, isRecorded);
    return scenario;
}

void setList(Scenario& scenario, const Key& key, const std::vector<std::string>& texts,
             std::string_view option, std::size_t most) {
    if (texts.size() > most || !parameterOf(key).accepts(texts))
        throw InputError(say("{}: there are too many, or one is too long; give at most {}, of 400 bytes each",
                             option, most));
    if (!texts.empty())
        applyEdit(scenario, {key, texts});
}

void listExamples(const Console& console) {
    list(examples(), console);
}

void listExperiments(const Console& console) {
    list(exampleExperiments(), console);
}

void listParameters(const Console& console) {
    console.results << referencePage();
}

void checkScenario(const ScenarioOptions& source, const Console& console) {
    const World world(loadForCommand(source));
    warnOf(world, console);
    City city = world.city();
    for (Time time = world.nextScheduledAfter(world.start()); time != kNever;
         time = world.nextScheduledAfter(time)) {
        const City former =
            std::exchange(city, reviseCity(*world.cities().site, city, world.scenario(), time));
        warnOfEdits(city, former, console);
    }
    console.results << fmt::format("{} can run: {}.\n", source.nameOrPath, describeWorld(world));
}

void runScenario(const ScenarioOptions& source, const RunOptions& options, const Console& console) {
    const WallClock::time_point began = WallClock::now();
    checkWarmUp(options.warmUp, options.days, "--warm-up");
    std::optional<Run> run;
    if (options.recordPath)
        run.emplace(loadForCommand(source, true), kStreaming);
    const auto world =
        run ? run->record().latestWorld() : std::make_shared<const World>(loadForCommand(source));
    const double buildSeconds = secondsSince(began);
    warnOf(*world, console);
    const RunOutcome outcome = simulate(world, run ? &*run : nullptr, {}, options, console);
    print({source.nameOrPath, *world, outcome, buildSeconds, secondsSince(began) - buildSeconds}, options,
          console);
}

void resumeRun(const std::string& path, const RunOptions& options, const Console& console) {
    const WallClock::time_point began = WallClock::now();
    const OpenedRun opened = openForCommand(path, console, true);
    const Record& past = opened.record;
    if (past.end() > startOfDay(options.days + 1) || past.start() >= startOfDay(options.days + 1))
        throw InputError(say("--days: the run has already come to \"{}\"; use {} or more",
                             formatTime(past.end()),
                             dayOf(std::max(past.start(), past.end() - Duration(1)))));
    // It folds nothing until all of the past has been written again.
    Run run(past, past.end(), opened.sequel.plan,
            Budget{.memoryBytes = std::numeric_limits<std::size_t>::max()});
    run.setBudget(kStreaming);
    if (run.hasStrayed())
        warn(console,
             say("this version does not repeat the last hours of {} exactly; it goes on from its own", path));
    const std::shared_ptr<const World> world = past.latestWorld();
    const double buildSeconds = secondsSince(began);
    const RunOutcome outcome = simulate(world, &run, path, options, console);
    print({path, *world, outcome, buildSeconds, secondsSince(began) - buildSeconds}, options, console);
}

} // namespace workaday
