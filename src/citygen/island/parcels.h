// Decides what stands on each tile of an island's sections.
#pragma once

#include "citygen/island/island_plan.h"

namespace workaday {

/// Fills the sections that have no lots. Every kind of place with a weight in some zone gets at least one.
void parcelOut(IslandPlan& plan, const Scenario& scenario);

} // namespace workaday
