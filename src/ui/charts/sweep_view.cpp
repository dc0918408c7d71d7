#include "ui/charts/sweep_view.h"

#include "ui/charts/sweep_points.h"

#include <array>
#include <numeric>

namespace workaday {
namespace {

/// With more values than this, a line for each is a tangle.
constexpr std::size_t kMostClearLines = 4;
constexpr std::array kViewWords{"lines", "heat", "sensitivity"};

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

std::vector<std::string> wordsOf(const SweepView& view, const Experiment& experiment) {
    const std::vector<Variation>& variations = experiment.variations();
    std::vector<std::string> words{kViewWords.at(static_cast<std::size_t>(view.kind))};
    for (const std::optional<std::size_t> axis : {std::optional(view.along), view.across})
        if (axis && *axis < variations.size() && view.kind != SweepView::Kind::Ranking)
            words.push_back(formatKey(variations[*axis].key));
    return words;
}

SweepView readSweepView(const std::vector<std::string>& words, const Experiment& experiment) {
    const std::vector<SweepView::Kind> kinds = sweepViewsOf(experiment);
    const std::size_t axes = experiment.variations().size();
    for (const SweepView::Kind kind : kinds) {
        const bool isHeat = kind == SweepView::Kind::Heat;
        for (std::size_t along = 0; along < axes; ++along) {
            if (const SweepView view{kind, along}; !isHeat && wordsOf(view, experiment) == words)
                return view;
            for (std::size_t across = 0; across < axes && (isHeat || experiment.points().empty()); ++across)
                if (const SweepView view{kind, along, across};
                    across != along && wordsOf(view, experiment) == words)
                    return view;
        }
    }
    return sweepViewOf(experiment, kinds.front());
}

} // namespace workaday
