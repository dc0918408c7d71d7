// One person's last three days: each need with its threshold, over a band of what they were doing.
#pragma once

#include "analysis/period.h"
#include "ui/charts/plot_content.h"
#include "ui/document/wording.h"

namespace workaday {

/// Up to the moment, and for a newcomer from when they moved in.
Period recentDaysOf(PersonId person, const Moment& moment);
/// Any thread can make one.
PlotContent recentChart(const Record& record, Period days, const Wording& wording, PersonId person);
/// The same for any period, with no title.
PlotContent personChart(const Record& record, Period period, const Wording& wording, PersonId person);

/// Whether making one takes long enough to be noticed.
bool isSlowToTrace(const World& world);

} // namespace workaday
