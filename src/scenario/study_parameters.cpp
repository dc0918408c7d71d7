// The parameters of the experiment and the fit that a scenario carries.
#include "scenario/declaration.h"

namespace workaday {
namespace {

using Type = ValueType;
constexpr auto kExperiment = &Scenario::experiment;
constexpr auto kFit = &Scenario::fit;

// clang-format off
const Declare kStudies[] = {
    Declare("experiment.vary", field(kExperiment, &ExperimentSettings::vary), phrase("Vary"),
        phrase("What a sweep varies: each is KEY=A,B,C or KEY=FROM:TO:COUNT. Only a grid needs the count."))
        .as(Type::TextList).drawn(),
    Declare("experiment.sampling", field(kExperiment, &ExperimentSettings::sampling), phrase("Sampling"),
        phrase("grid runs every combination, and latin a Latin hypercube. morris and sobol rank the parameters by "
               "how much they move each figure."))
        .oneOf({phrase("grid"), phrase("latin"), phrase("morris"), phrase("sobol")}).drawn(),
    Declare("experiment.samples", field(kExperiment, &ExperimentSettings::samples), phrase("Samples"),
        phrase("The points of a Latin hypercube, the paths of a Morris screening, or the base points of Sobol indices."))
        .whole({2, 100'000}).drawn().onlyIf("sampling", {"latin", "morris", "sobol"}),
    Declare("experiment.repeats", field(kExperiment, &ExperimentSettings::repeats), phrase("Repeats"),
        phrase("How often each combination is run. The repeats have the scenario's seed and those after it."))
        .whole({1, 100'000}).drawn(),
    Declare("experiment.days", field(kExperiment, &ExperimentSettings::days), phrase("Days to run"),
        phrase("Each run stops at the midnight that ends this day."))
        .whole({1, kMostDays}).drawn(),
    Declare("experiment.warm_up", field(kExperiment, &ExperimentSettings::warmUp), phrase("Warm-up days"),
        phrase("Daily figures are means over the days after these, and totals count from then. With 0, they are "
               "the last day's figures and the whole run's totals."))
        .whole({0, kMostDays - 1}).drawn(),
    Declare("experiment.figures", field(kExperiment, &ExperimentSettings::figures), phrase("Figures"),
        phrase("The figures that are shown first, such as shares.travel. The files hold all of them."))
        .as(Type::TextList).drawn(),
    Declare("experiment.chart", field(kExperiment, &ExperimentSettings::chart), phrase("Chart"),
        phrase("The window's chart: lines, heat or sensitivity, and then the varied keys on its axes. If that does "
               "not suit the design, the window chooses."))
        .as(Type::TextList).drawn(),

    Declare("fit.target", field(kFit, &FitSettings::target), phrase("Target"),
        phrase("The day to fit, as CSV: a column of times, and one of shares for each activity."))
        .as(Type::LongText, {0, 262'144}).drawn(),
    Declare("fit.free", field(kFit, &FitSettings::free), phrase("Free"),
        phrase("What a fit may change: each is KEY or KEY=LEAST:MOST. With none, it chooses."))
        .as(Type::TextList).drawn(),
    Declare("fit.rounds", field(kFit, &FitSettings::rounds), phrase("Rounds"),
        phrase("How long a fit searches. More rounds come closer, and take as much longer."))
        .whole({1, 10'000}).drawn(),
};
// clang-format on

} // namespace

std::vector<Declare> declareStudies() {
    return {std::begin(kStudies), std::end(kStudies)};
}

} // namespace workaday
