// One person's last three days: each need with its threshold, over a band of what they were doing.
#pragma once

#include "record/record.h"
#include "ui/charts/plot_content.h"
#include "ui/document/wording.h"

namespace workaday {

PlotContent personChart(const Record& record, const Moment& moment, const Wording& wording, PersonId person);

} // namespace workaday
