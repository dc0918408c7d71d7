// What the runs of sweeps and fits share.
#pragma once

#include "analysis/headless_run.h"
#include "base/progress.h"

namespace workaday {

/// About what a run with no record takes at its peak.
std::uint64_t bytesOfRun(const Scenario& scenario);

/// Tells the progress, which must outlive it, toward the end of that day.
RunListener listenerTelling(const Progress& progress, int lastDay);

/// Throws InputError if there is one, since the run's figures are then not the scenario's.
void refuseFault(const std::optional<rules::Fault>& fault);

} // namespace workaday
