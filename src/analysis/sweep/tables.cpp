#include "analysis/sweep/tables.h"

#include "analysis/figures.h"
#include "analysis/sweep/estimate.h"
#include "analysis/sweep/sensitivity.h"

namespace workaday {
namespace {

constexpr int kValueDecimals = 9;

std::vector<std::string> keysVariedIn(const Experiment& experiment) {
    std::vector<std::string> keys;
    for (const Variation& variation : experiment.variations())
        keys.push_back(formatKey(variation.key));
    return keys;
}

void writeValues(CsvWriter& csv, const Experiment& experiment, std::size_t combination) {
    for (const Value& value : experiment.valuesOf(combination)) {
        if (const auto* number = std::get_if<double>(&value))
            csv.number(*number, kValueDecimals);
        else
            csv.text(plainValue(value));
    }
}

void writeRuns(CsvWriter& csv, const Experiment& experiment, const Results& results) {
    std::vector<std::string> header = keysVariedIn(experiment);
    header.emplace_back("seed");
    std::vector<std::vector<double>> columns;
    for (const std::string& figure : results.figureNames()) {
        header.push_back(figure);
        columns.push_back(results.column(figure));
    }
    header.insert(header.end(), {"hash", "error"});
    csv.header(header);
    for (std::size_t run = 0; run < results.runCount(); ++run) {
        const RunResult* result = results.find(run);
        if (!result)
            continue;
        writeValues(csv, experiment, experiment.combinationOf(run));
        csv.whole(experiment.seedOf(run));
        for (const std::vector<double>& column : columns)
            csv.number(column[run], kFigureDecimals);
        csv.text(result->hash).text(result->error).endRow();
    }
}

/// A row for each combination of which a run is done.
void writeEstimates(
    CsvWriter& csv, const Experiment& experiment, const Results& results,
    const std::function<std::vector<Estimate>(const std::vector<double>&, std::size_t)>& estimate) {
    std::vector<std::string> header = keysVariedIn(experiment);
    header.insert(header.end(), {"runs", "failed"});
    std::vector<std::vector<Estimate>> columns;
    for (const std::string& figure : results.figureNames()) {
        header.insert(header.end(), {figure + ".mean", figure + ".sd", figure + ".low", figure + ".high"});
        columns.push_back(estimate(results.column(figure), experiment.repeats()));
    }
    csv.header(header);
    for (std::size_t combination = 0; combination < experiment.combinationCount(); ++combination) {
        std::int64_t done = 0;
        std::int64_t failed = 0;
        for (std::size_t repeat = 0; repeat < experiment.repeats(); ++repeat) {
            const RunResult* result = results.find(experiment.runOf(combination, repeat));
            done += result ? 1 : 0;
            failed += result && result->hasFailed() ? 1 : 0;
        }
        if (done == 0)
            continue;
        writeValues(csv, experiment, combination);
        csv.whole(done).whole(failed);
        for (const std::vector<Estimate>& column : columns) {
            const Estimate& cell = column[combination];
            for (const double number : {cell.mean, cell.deviation, cell.low, cell.high})
                csv.number(number, kFigureDecimals);
        }
        csv.endRow();
    }
}

void writeSummary(CsvWriter& csv, const Experiment& experiment, const Results& results) {
    writeEstimates(csv, experiment, results, estimatesOf);
}

void writeDifferences(CsvWriter& csv, const Experiment& experiment, const Results& results) {
    writeEstimates(csv, experiment, results, pairedDifferencesOf);
}

void writeSensitivity(CsvWriter& csv, const Experiment& experiment, const Results& results) {
    const bool isMorris = experiment.settings().sampling == Sampling::Morris;
    std::vector<std::string> header{"figure", "rank", "parameter"};
    for (const std::string name : {isMorris ? "mu_star" : "total", isMorris ? "mu" : "first"})
        header.insert(header.end(), {name, name + "_low", name + "_high"});
    if (isMorris)
        header.emplace_back("sigma");
    csv.header(header);
    for (const std::string& figure : results.figureNames()) {
        std::int64_t rank = 0;
        for (const Sensitivity& sensitivity : sensitivitiesOf(experiment, results.column(figure))) {
            csv.text(figure).whole(++rank).text(formatKey(experiment.variations()[sensitivity.axis].key));
            for (const Measure& measure : {sensitivity.overall, sensitivity.direct})
                for (const double number : {measure.value, measure.low, measure.high})
                    csv.number(number, kFigureDecimals);
            if (isMorris)
                csv.number(sensitivity.spread, kFigureDecimals);
            csv.endRow();
        }
    }
}

bool always(const Experiment& /*experiment*/) {
    return true;
}

bool isGrid(const Experiment& experiment) {
    return experiment.settings().sampling == Sampling::Grid && experiment.combinationCount() > 1;
}

bool ranksParameters(const Experiment& experiment) {
    return experiment.ranksParameters();
}

constexpr std::array kTables{SweepTable{"runs.csv", always, writeRuns},
                             SweepTable{"summary.csv", always, writeSummary},
                             SweepTable{"differences.csv", isGrid, writeDifferences},
                             SweepTable{"sensitivity.csv", ranksParameters, writeSensitivity}};

} // namespace

std::span<const SweepTable> sweepTables() {
    return kTables;
}

} // namespace workaday
