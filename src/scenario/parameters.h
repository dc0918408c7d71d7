// Every parameter that is declared, and the lists of named entries that hold some of them.
#pragma once

#include "scenario/parameter.h"

#include <span>

namespace workaday {

/// A list of named entries, such as the needs. Its parameters have keys of the form "KEY.*.field". Its
/// functions leave references to an entry as they are; structure.h follows them.
struct Collection {
    std::string_view key;
    /// What a message calls one entry, in English.
    std::string_view noun;
    std::size_t most;
    std::function<std::vector<std::string>(const Scenario&)> names;
    std::function<void(Scenario&, const std::string& name)> add;
    std::function<void(Scenario&, std::size_t entry, const std::string& name)> addCopy;
    std::function<void(Scenario&, std::size_t entry, const std::string& name)> rename;
    std::function<void(Scenario&, std::size_t entry)> remove;

    bool has(const Scenario& scenario, const std::string& name) const;
};

std::span<const Parameter> parameters();
std::span<const Collection> collections();

const Collection* findCollection(std::string_view key);

} // namespace workaday
