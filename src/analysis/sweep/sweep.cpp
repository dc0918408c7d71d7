#include "analysis/sweep/sweep.h"

#include "analysis/figures.h"
#include "analysis/pooled_run.h"
#include "analysis/sweep/sweep_folder.h"
#include "base/english_only.h"
#include "sim/footprint.h"

#include <fmt/core.h>

#include <mutex>

namespace workaday {
namespace {

RunResult measure(const Scenario& scenario, const Progress& progress) {
    const ExperimentSettings& settings = scenario.experiment;
    const auto world = std::make_shared<const World>(scenario);
    const RunOutcome outcome =
        runAfterWarmUp(world, settings.days, settings.warmUp, listenerTelling(progress, settings.days));
    refuseFault(outcome.fault);
    RunResult result{.hash = fmt::format("{:016x}", outcome.hash)};
    FigureNames names;
    for (const RunFigure& figure : figuresOfRun(*world, outcome)) {
        names.push_back(figure.name());
        result.values.push_back(figure.value);
    }
    result.names = std::make_shared<const FigureNames>(std::move(names));
    return result;
}

/// Repeat by repeat, so that every combination soon has a result, which then sharpens.
std::vector<std::size_t> runsToDo(const Experiment& experiment, Share share, const Results& results) {
    std::vector<std::size_t> runs;
    for (std::size_t repeat = 0; repeat < experiment.repeats(); ++repeat)
        for (std::size_t combination = 0; combination < experiment.combinationCount(); ++combination)
            if (const std::size_t run = experiment.runOf(combination, repeat);
                share.holds(run) && (!results.find(run) || results.find(run)->hasFailed()))
                runs.push_back(run);
    return runs;
}

/// Why a run has failed goes into the journal and runs.csv, so it is in English.
PoolJob jobFor(const Experiment& experiment, std::size_t run, const std::function<void(RunResult)>& keep) {
    const auto attempt = [&keep, run](const std::function<RunResult()>& work) {
        const EnglishOnly english;
        RunResult result;
        try {
            result = work();
        } catch (const std::bad_alloc&) {
            result.error = "there was not enough memory";
        } catch (const std::exception& error) {
            result.error = error.what();
        }
        result.run = run;
        keep(std::move(result));
    };
    try {
        const EnglishOnly english;
        Scenario scenario = experiment.scenarioOf(run);
        checkFitsMachine(scenario, false);
        const std::uint64_t bytes = bytesOfRun(scenario);
        return {bytes, [attempt, own = std::move(scenario)](const Progress& progress) {
                    attempt([&] { return measure(own, progress); });
                }};
    } catch (const std::exception& error) {
        return {0, [&keep, failure = RunResult{run, error.what()}](const Progress&) { keep(failure); }};
    }
}

} // namespace

Results runSweep(const Experiment& experiment, const std::string& folder, Share share,
                 const Resources& resources, const SweepWatcher& watcher) {
    SweepFolder files(folder, experiment, share);
    const std::vector<std::size_t> runs = runsToDo(experiment, share, files.results());
    SweepProgress progress{.doneBefore = files.results().doneCount() - files.results().failedCount()};
    progress.total = progress.doneBefore + runs.size();

    std::mutex mutex;
    std::size_t done = progress.doneBefore;
    const std::function<void(RunResult)> keep = [&](RunResult result) {
        const std::scoped_lock lock(mutex);
        files.add(std::move(result));
        ++done;
    };
    const Countdown countdown;
    const Progress report = [&](double shareOfRest) {
        if (!watcher)
            return;
        const Results results = [&]() -> Results {
            const std::scoped_lock lock(mutex);
            progress.done = done;
            return files.results();
        }();
        const double left = (1 - shareOfRest) * static_cast<double>(runs.size());
        progress.share = runs.empty() ? 1 : 1 - left / static_cast<double>(progress.total);
        progress.secondsLeft = countdown.secondsLeftAt(shareOfRest);
        watcher(results, progress);
    };
    report(0);
    runSideBySide(
        runs.size(), [&](std::size_t index) { return jobFor(experiment, runs[index], keep); }, resources,
        report);
    report(1);
    files.finish();
    return files.results();
}

} // namespace workaday
