// One person's last three days: each need with its threshold, over a band of what they were doing.
#pragma once

#include "analysis/period.h"
#include "ui/charts/plot_content.h"
#include "ui/document/wording.h"

namespace workaday {

/// Any thread can make one.
PlotContent personChart(const Record& record, Time now, const Wording& wording, PersonId person);
/// The same for any period, with no title.
PlotContent personChart(const Record& record, Period period, const Wording& wording, PersonId person);

/// Whether making one takes long enough to be noticed.
bool isSlowToTrace(const World& world);

} // namespace workaday
