#include "ui/charts/sweep_view.h"

#include "ui/charts/sweep_points.h"

#include <numeric>

namespace workaday {
namespace {

/// With more values than this, a line for each is a tangle.
constexpr std::size_t kMostClearLines = 4;

/// Numbers before words, and then those with more values first.
std::vector<std::size_t> finestFirst(const std::vector<Variation>& variations) {
    std::vector<std::size_t> axes(variations.size());
    std::iota(axes.begin(), axes.end(), 0);
    std::ranges::stable_sort(axes, std::greater(), [&](std::size_t axis) {
        return std::pair(isNumeric(variations[axis]), variations[axis].values.size());
    });
    return axes;
}

} // namespace

std::vector<SweepView::Kind> sweepViewsOf(const Experiment& experiment) {
    using enum SweepView::Kind;
    const std::vector<Variation>& variations = experiment.variations();
    std::vector kinds{Lines};
    if (variations.size() >= 2) {
        const bool fitsBest = experiment.points().empty()
                                  ? variations[finestFirst(variations)[1]].values.size() > kMostClearLines
                                  : variations.size() == 2;
        kinds.insert(fitsBest ? kinds.begin() : kinds.end(), Heat);
    }
    if (experiment.ranksParameters())
        kinds.insert(kinds.begin(), Ranking);
    return kinds;
}

SweepView sweepViewOf(const Experiment& experiment, SweepView::Kind kind) {
    const std::vector<std::size_t> axes = finestFirst(experiment.variations());
    SweepView view{kind, axes.empty() ? 0 : axes.front()};
    if (axes.size() >= 2 && (kind == SweepView::Kind::Heat || experiment.points().empty()))
        view.across = axes[1];
    return view;
}

} // namespace workaday
