// The arguments of workaday-cli.
#pragma once

#include "cli/console.h"

#include <string>
#include <vector>

namespace workaday {

/// Runs the command that the arguments (without the program's name) give, and returns the exit code.
int runCommandLine(std::vector<std::string> arguments, const Console& console);

} // namespace workaday
