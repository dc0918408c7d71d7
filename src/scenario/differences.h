// What differs between any two scenarios.
#pragma once

#include "scenario/key.h"

#include <optional>

namespace workaday {

struct Difference {
    /// Of a parameter, or of an entry that only one of them has.
    Key key;
    /// As TOML writes it; "{…}" for an entry. Empty where the entry is missing.
    std::optional<std::string> first;
    std::optional<std::string> second;
    bool operator==(const Difference&) const = default;
};

std::vector<Difference> differencesBetween(const Scenario& first, const Scenario& second);

} // namespace workaday
