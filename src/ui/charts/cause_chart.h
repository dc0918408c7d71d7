// The mean happiness lost to each cause, stacked. It spans a week, since happiness takes days to go and
// return.
#pragma once

#include "record/record.h"
#include "ui/charts/plot_content.h"

namespace workaday {

/// Of the seven days up to `now`.
PlotContent causeChart(const Record& record, Time now);

} // namespace workaday
