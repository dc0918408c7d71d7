// Writes a scenario as TOML that states only what differs from `town`.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// Reading the result gives exactly the scenario. `former` is the text that the file had: its comments, order
/// and layout are kept. Only if its entries cannot be brought into the scenario's order are its comments kept
/// at the top of a new text.
std::string writeScenario(const Scenario& scenario, const std::string& former = {});

} // namespace workaday
