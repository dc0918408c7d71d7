// Runs workaday-cli within the test.
#pragma once

#include "cli/command_line.h"

#include <sstream>

namespace workaday {

struct Outcome {
    int exitCode;
    std::string results;
    std::string errors;
};

inline Outcome cli(const std::vector<std::string>& arguments) {
    std::ostringstream results;
    std::ostringstream errors;
    const int exitCode = runCommandLine(arguments, {results, errors});
    return {exitCode, results.str(), errors.str()};
}

} // namespace workaday
