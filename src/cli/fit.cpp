// The command `fit`.
#include "analysis/fit/fit.h"

#include "analysis/fit/target.h"
#include "base/error.h"
#include "base/phrase.h"
#include "base/staged_file.h"
#include "cli/interruption.h"
#include "cli/json.h"
#include "cli/progress_line.h"
#include "cli/scenario_out.h"
#include "cli/studies.h"
#include "cli/text_columns.h"
#include "scenario/examples.h"
#include "scenario/reader.h"
#include "scenario/writer.h"

namespace workaday {
namespace {

DayTable targetOf(const FitOptions& options, const Scenario& scenario) {
    if (options.targetPath)
        return loadTarget(*options.targetPath, scenario);
    if (scenario.fit.target.empty())
        throw InputError(
            say("--target: the scenario has no fit.target, so name a CSV file of shares by time of day"));
    return readTarget(scenario.fit.target, "fit.target", scenario);
}

Json dayJson(const DayTable& day) {
    Json json;
    for (const DayTable::Column& column : day.columns)
        for (const double share : column.shares)
            json[column.name].push_back(rounded(share));
    return json;
}

std::string formatFitJson(const FitOutcome& outcome, const DayTable& target) {
    Json json{{"error_before", rounded(outcome.errorBefore)},
              {"error_after", rounded(outcome.errorAfter)},
              {"runs", outcome.runs},
              {"test_seeds", outcome.testSeeds},
              {"changes", Json::array()}};
    for (const Difference& change : outcome.changes)
        json["changes"].push_back({{"key", formatKey(change.key)},
                                   {"before", change.first ? Json(*change.first) : Json()},
                                   {"after", change.second.value_or("")}});
    for (const DayPart part : target.times)
        json["times"].push_back(formatDayPart(part));
    json["target"] = dayJson(target);
    json["before"] = dayJson(outcome.before);
    json["after"] = dayJson(outcome.after);
    return printed(json);
}

std::string formatFitSummary(const FitOutcome& outcome, const std::string& path) {
    TextRows rows{{"changed", "from", "to"}};
    for (const Difference& change : outcome.changes) {
        const bool isCurve = parameterOf(change.key).type == ValueType::DayCurve;
        rows.push_back({formatKey(change.key),
                        !change.first          ? "new"
                        : !isCurve             ? *change.first
                        : change.first == "[]" ? "flat"
                                               : "a curve",
                        isCurve ? "a fitted curve" : change.second.value_or("")});
    }
    return fmt::format(
        "{}\nThe day was {:.2f} points from the target, and is now {:.2f}, on {} {} that the search never saw.\n"
        "It took {} runs. The scenario is in {}\n",
        outcome.changes.empty() ? "Nothing better was found.\n" : inColumns(rows, 1), outcome.errorBefore,
        outcome.errorAfter, outcome.testSeeds.size(), outcome.testSeeds.size() == 1 ? "seed" : "seeds",
        outcome.runs, path);
}

} // namespace

void fitScenario(const FitOptions& options, const Console& console) {
    Scenario scenario = loadForCommand(options.scenario);
    setList(scenario, {"fit", "free"}, options.free, "--free");
    const DayTable target = targetOf(options, scenario);
    checkScenarioOut(options.outPath);
    const std::string& source = options.scenario.nameOrPath;
    const std::string former = findExample(source) ? "" : readScenarioText(source);

    const Interruption interruption;     // it outlives the file, which is then whole before the program ends
    StagedFile(options.outPath).close(); // so that a place that cannot be written is refused at once
    bool isCutShort = false;
    FitOutcome outcome = [&] {
        ProgressLine line(console);
        return fitDay(scenario, target, options.resources, [&](const FitProgress& progress) {
            if (progress.round == 0)
                Interruption::check();
            isCutShort = Interruption::hasCome();
            if (line.isDue() && !progress.day.columns.empty())
                line.show(fmt::format("Round {} of {}: {:.2f} points off{}", progress.round, progress.rounds,
                                      progress.error, describeTimeLeft(progress.secondsLeft)));
            return isCutShort ? FitOrder::FinishNow : FitOrder::GoOn;
        });
    }();
    if (findExample(source) && !outcome.changes.empty() &&
        scenario.description == loadScenario(source).description)
        outcome.fitted.description =
            say("The example {}, fitted to a table of how people use their day.", source);
    StagedFile file(options.outPath);
    file.write(writeScenario(outcome.fitted, former, options.outPath));
    file.commit();
    console.results << (options.asJson ? formatFitJson(outcome, target)
                                       : formatFitSummary(outcome, options.outPath))
                    << std::flush;
    if (!outcome.changes.empty() && outcome.errorAfter >= outcome.errorBefore)
        warn(
            console,
            say("the changes are no better on the seeds that the search never saw; keep the scenario as it was"));
    if (isCutShort)
        warn(console, say("interrupted; {} holds the best that had been found", options.outPath));
}

} // namespace workaday
