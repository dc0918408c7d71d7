// The values that a parameter is first given when it is picked for an experiment.
#pragma once

#include "scenario/key.h"

namespace workaday {

/// Whether an experiment can vary it: not the seed, nor the settings of the experiment or the fit.
bool canBeVaried(const Key& key);

/// "KEY=" and a range round its value, all its choices, on and off, or else just its value.
std::string startingVariationOf(const Scenario& scenario, const Key& key);

} // namespace workaday
