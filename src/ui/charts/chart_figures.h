// The table that goes with each chart.
#pragma once

#include "analysis/person_history.h"
#include "ui/charts/plot_content.h"

namespace workaday {

ChartTable meanNeedsTable(std::span<const Bin> bins, const Scenario& scenario);
ChartTable departuresTable(std::span<const Bin> bins, std::size_t people);
ChartTable activityMixTable(std::span<const Bin> bins, const Scenario& scenario);

/// Thresholds are read off the chart's dashed curves, one for each need, so that the two cannot disagree.
ChartTable personTable(const PersonHistory& history, const PlotContent& chart, const Scenario& scenario);

} // namespace workaday
