// Makes a scenario from `town`, a user's TOML and settings from the command line, each over the last.
#pragma once

#include "scenario/statements.h"

namespace workaday {

/// A "KEY=VALUE" from the command line, and the option that gave it.
struct Setting {
    std::string text;
    std::string option = "--set";
};

/// What a file with nothing in it means: `town`, without its description.
const Scenario& baseScenario();

/// The value that the key has unless a file states it: `town`'s, or a new entry's.
Value defaultAt(const Key& key);

/// The text of a scenario file, as UTF-8. Throws InputError.
std::string readScenarioText(const std::string& path);

/// Throws InputError naming the source, the line and the key. Tables' files are looked for beside the source.
Scenario readScenario(std::string_view toml, const std::string& sourceName,
                      const std::vector<Setting>& settings = {});

/// What the statements say, without asking whether its values fit each other. Throws InputError.
Scenario readUnchecked(const std::vector<Statement>& statements);

/// As readScenario, for the name of an example or else the path of a file.
Scenario loadScenario(const std::string& nameOrPath, const std::vector<Setting>& settings = {});

} // namespace workaday
