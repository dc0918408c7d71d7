// The charts of a sweep's results. Any thread can make them.
#pragma once

#include "ui/charts/plot_content.h"
#include "ui/charts/sweep_view.h"
#include "ui/document/sweep_digest.h"

namespace workaday {

struct SweepChart {
    PlotContent content;
    /// For each row of its table, the run that a double click opens. Empty for a ranking.
    std::vector<std::size_t> runs;
};

SweepChart sweepChart(const std::shared_ptr<const SweepDigest>& digest, const SweepView& view);

} // namespace workaday
