// Whether this machine has the memory to show a city. A window takes more than the command line does.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// Throws InputError, with the estimate and what to lower.
void checkFitsWindow(const Scenario& scenario);

} // namespace workaday
