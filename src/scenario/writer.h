// Writes a scenario as TOML that states only what differs from `town`.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// Reading the result gives exactly the scenario. `former` is the text that the file had: its comments, order
/// and layout are kept. If an entry has since been renamed or deleted, its comments are kept at the top of a
/// new text.
std::string writeScenario(const Scenario& scenario, const std::string& former = {});

} // namespace workaday
