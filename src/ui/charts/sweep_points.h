// A sweep's results as points over one or two of its parameters, and the axes that they stand on.
#pragma once

#include "ui/charts/plot_content.h"
#include "ui/charts/sweep_view.h"
#include "ui/document/sweep_digest.h"

namespace workaday {

/// On a grid, one pair of values, with the mean over any other parameters. Otherwise one combination.
struct SweepPoint {
    Value along;
    Value across;
    Estimate estimate;
    std::size_t run = 0;
};

/// Only those that have a mean. On a grid they are in order of `across` and then `along`, with numbers
/// rising.
std::vector<SweepPoint> pointsOf(const SweepDigest& digest, const SweepView& view);

bool isNumeric(const Variation& variation);
/// Numbers rising, and anything else as it was listed.
std::vector<Value> valuesInOrder(const Variation& variation);

/// By `positionOf`, with a margin.
PlotContent::Axis parameterAxis(const Variation& variation);
/// Round the two ends, with a margin.
PlotContent::Axis figureAxis(const std::string& figure, double least, double most);

} // namespace workaday
