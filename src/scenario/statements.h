// TOML text as a flat list of what it states. Nothing else in the project sees the TOML library.
#pragma once

#include "scenario/key.h"

#include <optional>

namespace workaday {

/// toml++ recurses once for each part of a dotted key, and has no limit of its own.
inline constexpr std::ptrdiff_t kMostDotsInLine = 1000;

struct Statement {
    /// "city.toml:12" or "--set", to begin a message with.
    std::string origin;
    Key key;
    /// A table is stated before its keys, and has no value.
    bool isTable = false;
    /// Empty too if it is of a type that no parameter takes, such as a date.
    std::optional<Value> value;
};

/// In the order of the text. Throws InputError with the line of a syntax error.
std::vector<Statement> statementsOfToml(std::string_view toml, const std::string& sourceName);

/// Reads "KEY=VALUE", where the value is TOML or a bare word. Throws InputError.
std::vector<Statement> statementsOfSetting(const std::string& setting, const std::string& origin);

} // namespace workaday
