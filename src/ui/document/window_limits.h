// The largest city that the window shows. The command line runs larger ones.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

bool fitsWindow(const Scenario& scenario);
/// Throws InputError that gives the limits.
void checkFitsWindow(const Scenario& scenario);

} // namespace workaday
