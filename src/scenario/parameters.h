// The one declaration of every parameter, and of the lists of named entries that hold some of them.
#pragma once

#include "scenario/parameter.h"

#include <span>

namespace workaday {

/// A list of named entries, such as the needs. Its parameters have keys of the form "KEY.*.field".
struct Collection {
    std::string_view key;
    /// What a message calls one entry.
    std::string_view noun;
    std::size_t most;
    std::function<std::vector<std::string>(const Scenario&)> names;
    std::function<void(Scenario&, const std::string& name)> add;
    std::function<void(Scenario&, std::size_t entry)> remove;
};

std::span<const Parameter> parameters();
std::span<const Collection> collections();

/// The parameter declared with that key ("needs.*.growth"), or null.
const Parameter* findParameter(std::string_view declaredKey);
const Collection* findCollection(std::string_view key);

} // namespace workaday
