// What a change made in a branch does to the changes that the branch has yet to inherit.
#pragma once

#include "record/plan.h"

namespace workaday {

/// The keys that the edits set are the user's own from now on, and leave the plan. Edits of the city stay in
/// it, each by itself, on top of the user's. `former` is the scenario that the edits are made to.
void takeOver(Plan& plan, const std::vector<Edit>& edits, const Scenario& former);

/// Edits that were meant for one scenario, for another that has more or fewer edits of the city, which stay.
std::vector<Edit> rebased(std::vector<Edit> edits, const Scenario& meantFor, const Scenario& actual);

} // namespace workaday
