// Gives the sites of a map their doors, names and addresses, and makes them a city's places.
#pragma once

#include "citygen/map/sites.h"
#include "citygen/map/walks/walk_plan.h"

namespace workaday {

/// It fills in the city's buildings, places and walks, and the atlas's lists of them. The atlas must have all
/// else.
void placeSites(MapSites sites, WalkPlan walks, const Carriageways& roads, const Scenario& scenario,
                City& city, Atlas& atlas, ImportReport& report);

} // namespace workaday
