// Which chart of a sweep is shown, and over which of its parameters.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace workaday {

class Experiment;

struct SweepView {
    enum class Kind { Lines, Heat, Ranking };

    Kind kind = Kind::Lines;
    /// Of the experiment's variations: the one along x, and the one that has a line for each value, or is y.
    /// A heat map has both, and a sampled experiment's lines only the first.
    std::size_t along = 0;
    std::optional<std::size_t> across;
};

/// Those that the experiment can fill, with the most fitting first.
std::vector<SweepView::Kind> sweepViewsOf(const Experiment& experiment);
/// With the parameters that suit it best.
SweepView sweepViewOf(const Experiment& experiment, SweepView::Kind kind);

/// As `experiment.chart` holds it.
std::vector<std::string> wordsOf(const SweepView& view, const Experiment& experiment);
/// The most fitting view, if the words name none that the experiment can fill.
SweepView readSweepView(const std::vector<std::string>& words, const Experiment& experiment);

} // namespace workaday
