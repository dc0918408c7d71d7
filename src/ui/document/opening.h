// Starts a scenario that has just been opened at the time that its clock.lead asks for.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

class Document;

Time openingTimeOf(const Scenario& scenario);

/// Waits for the run if it is being built, runs ahead to the opening time, and plays. If the user plays,
/// seeks or restarts before then, it leaves the playhead to them.
void playFromOpening(Document& document);

} // namespace workaday
