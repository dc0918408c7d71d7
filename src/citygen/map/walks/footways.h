// Plans all the walks of a map: the pavements, the paths, and the crossings between them.
#pragma once

#include "citygen/map/street_plan.h"
#include "citygen/map/walks/walk_plan.h"

namespace workaday {

/// All that is laid in it is joined.
WalkPlan planWalks(const Highways& highways, const StreetPlan& streets, const Carriageways& roads,
                   const Features& features, ImportReport& report);

} // namespace workaday
