// The largest city that the window shows. The command line runs larger ones.
#pragma once

#include "scenario/parameter.h"

namespace workaday {

/// The part of a parameter's range that it can show.
Range rangeInWindow(const Parameter& parameter);

bool fitsWindow(const Scenario& scenario);
/// Throws InputError that gives the limits.
void checkFitsWindow(const Scenario& scenario);

} // namespace workaday
