// What a scenario holds for its rules: their text, the options that they read, and their tables.
#pragma once

#include "scenario/entries.h"

namespace workaday {

inline constexpr std::size_t kMostOptions = 32;
inline constexpr std::size_t kMostTables = 16;
/// Of all tables together, so that a scenario that holds their rows stays a file that can be read.
inline constexpr std::size_t kMostTableBytes = 400'000;

using OptionId = Id<struct OptionTag, std::uint8_t>;
using TableId = Id<struct TableTag, std::uint8_t>;

struct RuleSettings {
    std::string text;

    bool operator==(const RuleSettings&) const = default;
};

/// A value that rules read by its name, and that a form sets: one of its choices, or if it has none, a
/// number.
struct RuleOption {
    std::string name;
    std::string help;
    std::vector<std::string> choices;
    std::string choice;
    double number = 0;

    bool operator==(const RuleOption&) const = default;
};

struct RuleTable {
    std::string name;
    /// Where its rows were read from, within the scenario's folder. Empty if the scenario holds them itself.
    std::string file;
    /// As CSV.
    std::string rows;

    bool operator==(const RuleTable&) const = default;
};

} // namespace workaday
