// The options that several commands share.
#pragma once

#include "cli/commands.h"

#include <CLI/CLI.hpp>

namespace workaday {

void addScenarioOptions(CLI::App& command, ScenarioOptions& options);
void addJsonFlag(CLI::App& command, bool& asJson);
void addThreadsOption(CLI::App& command, int& threads);

/// Takes a whole number within those bounds.
CLI::Validator countUpTo(int most, int least = 1);

/// Adds sweep, merge, fit and experiments, which run when the arguments are parsed.
void addStudyCommands(CLI::App& app, const Console& console);

} // namespace workaday
