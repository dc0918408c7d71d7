// Finds what lets a scenario run, but keeps its model from working.
#pragma once

#include "mind/model.h"
#include "scenario/validation.h"

namespace workaday {

/// Each is a whole sentence or two, with the keys of the values that would mend it.
std::vector<Problem> findWarnings(const Model& model);

} // namespace workaday
