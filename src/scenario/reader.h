// Makes a scenario from `town`, a user's TOML and settings from the command line, each over the last.
#pragma once

#include "scenario/scenario.h"

namespace workaday {

/// A "KEY=VALUE" from the command line, and the option that gave it.
struct Setting {
    std::string text;
    std::string option = "--set";
};

/// Throws InputError naming the source, the line and the key.
Scenario readScenario(std::string_view toml, const std::string& sourceName,
                      const std::vector<Setting>& settings = {});

/// The same, for the name of an example or else the path of a file.
Scenario loadScenario(const std::string& nameOrPath, const std::vector<Setting>& settings = {});

} // namespace workaday
