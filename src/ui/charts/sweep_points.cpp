#include "ui/charts/sweep_points.h"

#include "analysis/figures.h"
#include "ui/charts/axes.h"
#include "ui/document/sweep_words.h"

#include <numeric>

namespace workaday {
namespace {

constexpr double kAxisMargin = 0.05;

/// The indices of its values, in that order.
std::vector<std::size_t> orderOf(const Variation& variation) {
    std::vector<std::size_t> order(variation.values.size());
    std::iota(order.begin(), order.end(), 0);
    if (isNumeric(variation))
        std::ranges::sort(order, {},
                          [&](std::size_t index) { return std::get<double>(variation.values[index]); });
    return order;
}

std::vector<SweepPoint> sampledPoints(const SweepDigest& digest, const SweepView& view) {
    std::vector<SweepPoint> points;
    for (std::size_t combination = 0; combination < digest.estimates.size(); ++combination) {
        if (digest.estimates[combination].count == 0)
            continue;
        const std::vector<Value> values = digest.experiment->valuesOf(combination);
        points.push_back({values.empty() ? Value() : values[view.along],
                          view.across ? values[*view.across] : Value(), digest.estimates[combination],
                          digest.runFor(combination)});
    }
    return points;
}

/// Each seed's runs are averaged first, so that the interval is of chance and not of the other parameters. A
/// seed counts once all its runs are there.
std::vector<SweepPoint> gridPoints(const SweepDigest& digest, const SweepView& view) {
    const Experiment& experiment = *digest.experiment;
    const std::vector<Variation>& variations = experiment.variations();
    const auto indexOn = [&](std::size_t axis, std::size_t combination) {
        for (std::size_t later = axis + 1; later < variations.size(); ++later)
            combination /= variations[later].values.size();
        return combination % variations[axis].values.size();
    };
    const Variation& along = variations[view.along];
    const std::size_t width = along.values.size();
    const std::size_t cells = width * (view.across ? variations[*view.across].values.size() : 1);
    const std::size_t repeats = experiment.repeats();
    const double weight = static_cast<double>(cells) / static_cast<double>(experiment.combinationCount());

    std::vector<double> means(cells * repeats);
    std::vector<std::size_t> firstCombinations(cells);
    for (std::size_t combination = experiment.combinationCount(); combination-- > 0;) {
        const std::size_t cell =
            indexOn(view.along, combination) + width * (view.across ? indexOn(*view.across, combination) : 0);
        firstCombinations[cell] = combination;
        for (std::size_t repeat = 0; repeat < repeats; ++repeat)
            means[cell * repeats + repeat] += weight * digest.column[experiment.runOf(combination, repeat)];
    }

    const std::vector<Estimate> estimates = estimatesOf(means, repeats);
    const std::vector<std::size_t> columns = orderOf(along);
    std::vector<SweepPoint> points;
    for (const std::size_t row :
         view.across ? orderOf(variations[*view.across]) : std::vector<std::size_t>(1))
        for (const std::size_t column : columns)
            if (const std::size_t cell = row * width + column; estimates[cell].count > 0)
                points.push_back({along.values[column],
                                  view.across ? variations[*view.across].values[row] : Value(),
                                  estimates[cell], digest.runFor(firstCombinations[cell])});
    return points;
}

PlotContent::Axis withMargin(PlotContent::Axis axis, double least, double most) {
    const double margin = most > least ? kAxisMargin * (most - least)
                          : least == 0 ? 0.01
                                       : kAxisMargin * std::abs(least);
    axis.from = least - margin;
    axis.to = most + margin;
    axis.ticks.clear();
    return axis;
}

} // namespace

std::vector<SweepPoint> pointsOf(const SweepDigest& digest, const SweepView& view) {
    const Experiment& experiment = *digest.experiment;
    std::vector<SweepPoint> points = experiment.points().empty() && !experiment.variations().empty()
                                         ? gridPoints(digest, view)
                                         : sampledPoints(digest, view);
    std::erase_if(points, [](const SweepPoint& point) { return !std::isfinite(point.estimate.mean); });
    return points;
}

bool isNumeric(const Variation& variation) {
    return variation.range || std::holds_alternative<double>(variation.values.front());
}

std::vector<Value> valuesInOrder(const Variation& variation) {
    std::vector<Value> values;
    for (const std::size_t index : orderOf(variation))
        values.push_back(variation.values[index]);
    return values;
}

PlotContent::Axis parameterAxis(const Variation& variation) {
    PlotContent::Axis axis{-0.5, static_cast<double>(variation.values.size()) - 0.5};
    if (variation.range) {
        axis = withMargin(numberAxis(1), variation.range->least, variation.range->most);
    } else if (isNumeric(variation)) {
        const std::vector<Value> values = valuesInOrder(variation);
        axis = withMargin(numberAxis(1), std::get<double>(values.front()), std::get<double>(values.back()));
    } else {
        for (const Value& value : variation.values)
            axis.ticks.push_back(
                {static_cast<double>(axis.ticks.size()), SweepWords::textOf(variation.key, value)});
    }
    axis.caption = SweepWords::titleOf(variation.key);
    return axis;
}

PlotContent::Axis figureAxis(const std::string& figure, double least, double most) {
    return withMargin(isShareFigure(figure) ? percentAxis(1) : numberAxis(1), least, most);
}

} // namespace workaday
