// The chart of how the flow estimate settles.
#pragma once

#include "ui/charts/plot_content.h"

namespace workaday {

struct FlowEstimate;

/// How much each round changed it. The scale is logarithmic, so a steady decay is a straight line.
PlotContent convergenceChart(const FlowEstimate& estimate);

} // namespace workaday
