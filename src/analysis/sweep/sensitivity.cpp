#include "analysis/sweep/sensitivity.h"

#include "analysis/sweep/estimate.h"
#include "analysis/sweep/experiment.h"
#include "base/dice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace workaday {
namespace {

constexpr std::size_t kResamples = 400;

/// Each is the index of a path's or a block's first point.
using Blocks = std::vector<std::size_t>;

Blocks wholeBlocksOf(const std::vector<double>& figures, std::size_t length) {
    Blocks blocks;
    for (std::size_t first = 0; first + length <= figures.size(); first += length)
        if (std::ranges::none_of(std::span(figures).subspan(first, length),
                                 [](double figure) { return std::isnan(figure); }))
            blocks.push_back(first);
    return blocks;
}

/// `measure` gives the overall and the direct value of each axis in turn.
std::vector<Sensitivity> resampled(const Blocks& blocks,
                                   const std::function<std::vector<double>(const Blocks&)>& measure) {
    if (blocks.size() < 2)
        return {};
    const std::vector<double> values = measure(blocks);
    std::vector<std::vector<double>> draws(values.size());
    Dice dice(0, Purpose("bootstrap"));
    Blocks drawn(blocks.size());
    for (std::size_t draw = 0; draw < kResamples; ++draw) {
        std::ranges::generate(drawn, [&] { return dice.oneOf(blocks); });
        for (std::size_t index = 0; const double value : measure(drawn))
            draws[index++].push_back(value);
    }
    const auto measureAt = [&](std::size_t index) {
        constexpr std::size_t kTail = kResamples / 40;
        std::ranges::sort(draws[index]);
        return Measure{values[index], draws[index][kTail], draws[index][kResamples - 1 - kTail]};
    };
    std::vector<Sensitivity> ranked;
    for (std::size_t axis = 0; 2 * axis < values.size(); ++axis)
        ranked.push_back({axis, measureAt(2 * axis), measureAt(2 * axis + 1)});
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const Sensitivity& one) { return one.overall.value; });
    return ranked;
}

} // namespace

std::vector<Sensitivity> morrisEffects(const std::vector<UnitPoint>& points,
                                       const std::vector<double>& figures) {
    const std::size_t axes = points.front().size();
    const Blocks paths = wholeBlocksOf(figures, axes + 1);
    // An axis's effect on a path stands at the path's first point plus the axis.
    std::vector<double> effects(figures.size());
    for (const std::size_t path : paths) {
        for (std::size_t from = path; from < path + axes; ++from) {
            const auto [before, after] = std::ranges::mismatch(points[from], points[from + 1]);
            effects[path + (before - points[from].begin())] =
                (figures[from + 1] - figures[from]) / (*after - *before);
        }
    }
    std::vector<Sensitivity> ranked = resampled(paths, [&](const Blocks& drawn) {
        std::vector<double> means(2 * axes);
        for (const std::size_t path : drawn) {
            for (std::size_t axis = 0; axis < axes; ++axis) {
                const double part = effects[path + axis] / static_cast<double>(drawn.size());
                means[2 * axis] += std::abs(part);
                means[2 * axis + 1] += part;
            }
        }
        return means;
    });
    for (Sensitivity& sensitivity : ranked) {
        std::vector<double> own;
        for (const std::size_t path : paths)
            own.push_back(effects[path + sensitivity.axis]);
        sensitivity.spread = estimateOf(own).deviation;
    }
    return ranked;
}

std::vector<Sensitivity> sobolIndices(std::size_t axes, const std::vector<double>& figures) {
    return resampled(wholeBlocksOf(figures, axes + 2), [&](const Blocks& drawn) {
        std::vector<double> independent;
        for (const std::size_t block : drawn)
            independent.insert(independent.end(), {figures[block], figures[block + 1]});
        const Estimate whole = estimateOf(independent);
        std::vector<double> indices(2 * axes);
        if (whole.deviation == 0)
            return indices;
        const double scale = 1 / (static_cast<double>(drawn.size()) * whole.deviation * whole.deviation);
        for (const std::size_t block : drawn) {
            for (std::size_t axis = 0; axis < axes; ++axis) {
                const double change = figures[block + 2 + axis] - figures[block];
                indices[2 * axis] += scale * change * change / 2;
                indices[2 * axis + 1] += scale * (figures[block + 1] - whole.mean) * change;
            }
        }
        return indices;
    });
}

std::vector<Sensitivity> sensitivitiesOf(const Experiment& experiment, const std::vector<double>& column) {
    if (!experiment.ranksParameters())
        return {};
    // Means over different seeds would put the seeds' differences among the effects. So it takes the repeats
    // that are nearly as far on as any, and a point that lacks one of those is unknown.
    std::vector<std::size_t> done(experiment.repeats());
    for (std::size_t run = 0; run < column.size(); ++run)
        done[experiment.repeatOf(run)] += std::isnan(column[run]) ? 0 : 1;
    const auto isTaken = [most = std::ranges::max(done)](std::size_t runs) { return 5 * runs >= 4 * most; };
    const auto taken = static_cast<double>(std::ranges::count_if(done, isTaken));
    std::vector<double> means(experiment.combinationCount());
    for (std::size_t run = 0; run < column.size(); ++run)
        if (isTaken(done[experiment.repeatOf(run)]))
            means[experiment.combinationOf(run)] += column[run] / taken;
    return experiment.settings().sampling == Sampling::Morris
               ? morrisEffects(experiment.points(), means)
               : sobolIndices(experiment.variations().size(), means);
}

} // namespace workaday
