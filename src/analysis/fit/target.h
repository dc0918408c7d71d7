// Reads the day that a fit aims at, as people and their spreadsheets save it.
#pragma once

#include "analysis/fit/day_table.h"
#include "scenario/scenario.h"

namespace workaday {

/// Its columns get the scenario's own names and order. Throws InputError naming the source, the line and the
/// column.
DayTable readTarget(std::string_view text, const std::string& sourceName, const Scenario& scenario);
DayTable loadTarget(const std::string& path, const Scenario& scenario);

} // namespace workaday
