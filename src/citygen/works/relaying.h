// Lays the lanes of an edited city anew, keeping the numbers of those that it had.
#pragma once

#include "citygen/works/draft.h"

namespace workaday {

/// Nobody turns back, so a lane stays open only if one can drive on from it to everywhere else, or out of the
/// city. Driveways move to the nearest such lane. `site` is the generated city.
void relayLanes(Draft& draft, const City& site);

} // namespace workaday
