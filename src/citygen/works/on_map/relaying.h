// Lays the lanes and turns of an edited map, keeping the numbers of those that it had.
#pragma once

#include "citygen/works/draft.h"

namespace workaday::on_map {

/// A lane keeps its number for as long as it keeps its line. `site` is the city as it was imported.
void relayLanes(Draft& draft, const City& site);

} // namespace workaday::on_map
