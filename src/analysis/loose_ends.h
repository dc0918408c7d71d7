// The warnings about entries that have no effect, or that look like a slip of the pen.
#pragma once

#include "mind/model.h"
#include "scenario/validation.h"

namespace workaday {

/// Appends them to `found`.
void findLooseEnds(const Model& model, std::vector<Problem>& found);

} // namespace workaday
