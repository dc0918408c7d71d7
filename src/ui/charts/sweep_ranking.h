// The chart of which parameters move a figure most.
#pragma once

#include "ui/charts/plot_content.h"

namespace workaday {

struct SweepDigest;

/// For a Morris screening or Sobol indices.
PlotContent rankingChart(const SweepDigest& digest);

} // namespace workaday
