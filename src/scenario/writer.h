// Writes a scenario as TOML that states only what differs from `town`.
#pragma once

#include "scenario/edit.h"

namespace workaday {

/// Reading the result gives exactly the scenario. `former` is the text that the file had: its comments, order
/// and layout are kept. Only if its entries cannot be brought into the scenario's order are its comments kept
/// at the top of a new text.
/// A table stays in its file only if that lies beside `path` and has its rows; otherwise the text holds them.
std::string writeScenario(const Scenario& scenario, const std::string& former = {},
                          const std::string& path = {});

/// Every value and entry, so that its meaning depends on no default.
std::string writeWholeScenario(const Scenario& scenario);

/// A line of TOML for each, of which the last counts if several have one key.
std::string writeEdits(const std::vector<Edit>& edits);

} // namespace workaday
