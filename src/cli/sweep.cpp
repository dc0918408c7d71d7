// The commands `sweep` and `merge`.
#include "analysis/sweep/sweep.h"

#include "analysis/figures.h"
#include "analysis/sweep/estimate.h"
#include "analysis/sweep/sensitivity.h"
#include "analysis/sweep/shares.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/text.h"
#include "cli/interruption.h"
#include "cli/progress_line.h"
#include "cli/studies.h"
#include "cli/text_columns.h"

namespace workaday {
namespace {

std::string formatEstimate(const Estimate& estimate, const std::string& figure) {
    if (estimate.count == 0)
        return "–";
    const bool isShare = isShareFigure(figure);
    const auto number = [&](double value) {
        return fmt::format("{:.{}f}", isShare ? 100 * value : value,
                           isShare || std::abs(estimate.mean) >= 100 ? 1 : 2);
    };
    return number(estimate.mean) + (estimate.count > 1 ? " ± " + number(estimate.high - estimate.mean) : "") +
           (isShare ? " %" : "");
}

std::string formatMeans(const Experiment& experiment, const Results& results, const FigureNames& figures) {
    constexpr std::size_t kMostRows = 30;
    TextRows rows(1 + std::min(experiment.combinationCount(), kMostRows));
    for (const Variation& variation : experiment.variations())
        rows.front().push_back(formatKey(variation.key));
    for (std::size_t row = 1; row < rows.size(); ++row)
        std::ranges::transform(experiment.valuesOf(row - 1), std::back_inserter(rows[row]), plainValue);
    for (const std::string& figure : figures) {
        rows.front().push_back(figure);
        const std::vector<Estimate> estimates = estimatesOf(results.column(figure), experiment.repeats());
        for (std::size_t row = 1; row < rows.size(); ++row)
            rows[row].push_back(formatEstimate(estimates[row - 1], figure));
    }
    return (experiment.repeats() > 1 ? "Means, with their 95 % confidence intervals\n" : "") +
           inColumns(rows, experiment.variations().size()) +
           (experiment.combinationCount() > kMostRows
                ? fmt::format("  and {} more\n", experiment.combinationCount() - kMostRows)
                : "");
}

std::string formatRanks(const Experiment& experiment, const Results& results, const FigureNames& figures) {
    const bool isMorris = experiment.settings().sampling == Sampling::Morris;
    const auto cell = [](Measure measure) {
        return fmt::format("{:.3f} ({:.3f} to {:.3f})", measure.value, measure.low, measure.high);
    };
    TextRows rows;
    for (const std::string& figure : figures) {
        rows.push_back({figure, isMorris ? "size of effect, μ*" : "total index",
                        isMorris ? "mean effect, μ" : "first-order index", isMorris ? "σ" : ""});
        for (const Sensitivity& sensitivity : sensitivitiesOf(experiment, results.column(figure)))
            rows.push_back({"  " + formatKey(experiment.variations()[sensitivity.axis].key),
                            cell(sensitivity.overall), cell(sensitivity.direct),
                            isMorris ? fmt::format("{:.3f}", sensitivity.spread) : ""});
    }
    return "What moves each figure most, with 95 % intervals\n" + inColumns(rows, 1);
}

void printSweep(const Experiment& experiment, Share share, const Results& results, const std::string& folder,
                const Console& console) {
    const FigureNames all = results.figureNames();
    for (const std::string& figure : experiment.settings().figures)
        if (const std::string nearest = nearestWord(figure, all);
            !all.empty() && std::ranges::count(all, figure) == 0)
            warn(console, nearest.empty()
                              ? say("there is no figure {}; the header of runs.csv names them", figure)
                              : say("there is no figure {}; did you mean {}?", figure, nearest));
    if (const FigureNames shown = figuresToShow(experiment.settings().figures, all);
        share.count == 1 && !shown.empty())
        console.results << (experiment.ranksParameters() ? formatRanks : formatMeans)(experiment, results,
                                                                                      shown)
                        << '\n';
    const std::string runs =
        fmt::format("{} {}", results.doneCount(), results.doneCount() == 1 ? "run" : "runs");
    console.results << (share.count == 1
                            ? fmt::format("The results of {} are in {}\n", runs, folder)
                            : fmt::format("Share {}, of {}, is in {}\n", share.text(), runs, folder));

    for (std::size_t run = 0; run < results.runCount(); ++run) {
        if (const RunResult* result = results.find(run); result && result->hasFailed()) {
            const std::string message =
                say("{} of {} runs failed, and runs.csv gives each one's error. The first: {}",
                    results.failedCount(), results.doneCount(), result->error);
            if (results.failedCount() == results.runCount())
                throw std::runtime_error(message);
            return warn(console, message);
        }
    }
}

} // namespace

void sweepScenario(const SweepOptions& options, const Console& console) {
    const Share share = readShare(options.share);
    Scenario scenario = loadForCommand(options.scenario);
    setList(scenario, {"experiment", "vary"}, options.vary, "--vary", kMostVariations);
    setList(scenario, {"experiment", "figures"}, options.figures, "--figure");
    const Experiment experiment(std::move(scenario));
    for (const std::string& warning : experiment.warnings())
        warn(console, warning);
    if (options.slurmShares > 0) {
        writeSlurmJobs(experiment, static_cast<std::size_t>(options.slurmShares), options.folder);
        console.results << fmt::format("The jobs are in {}. On the cluster, its submit.sh sends them.\n",
                                       options.folder);
        return;
    }

    Results results;
    {
        const Interruption interruption;
        ProgressLine line(console);
        SweepProgress latest;
        try {
            results = runSweep(experiment, options.folder, share, options.resources,
                               [&](const Results&, const SweepProgress& progress) {
                                   latest = progress;
                                   Interruption::check();
                                   if (line.isDue())
                                       line.show(fmt::format("{} of {} runs{}", progress.done, progress.total,
                                                             describeTimeLeft(progress.secondsLeft)));
                               });
        } catch (const Interrupted&) {
            warn(console, say("interrupted after {} of {} runs; the same command goes on from there",
                              latest.done, latest.total));
            throw;
        }
        if (latest.doneBefore > 0)
            console.results << fmt::format("{} of the {} runs were done before.\n\n", latest.doneBefore,
                                           latest.total);
    }
    printSweep(experiment, share, results, options.folder, console);
}

void mergeFolders(const MergeOptions& options, const Console& console) {
    const Journal whole = mergeShares(options.folders, options.outFolder);
    printSweep(whole.experiment, whole.share, whole.results, options.outFolder, console);
}

} // namespace workaday
