// Keeps a scenario's tables in CSV files beside it.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// The rows in a table's file, with plain line ends. Throws InputError, also for a file outside the folder of
/// the scenario's path.
std::string readTableFile(const RuleTable& table, const std::string& scenarioPath);

/// As it is to be written at that path: a table whose file is there, with just its rows, does not repeat
/// them, and any other holds its rows itself.
Scenario withTablesAsSavedAt(Scenario scenario, const std::string& scenarioPath);

} // namespace workaday
