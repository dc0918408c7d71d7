// Adds, duplicates, renames and deletes entries, following every reference to them.
//
// An entry's key is its list and its name: {"needs", "hunger"}. These functions throw InputError and then
// change nothing. Whether the scenario can still run afterwards is for findProblem to say.
#pragma once

#include "scenario/key.h"

namespace workaday {

/// With the values that it has in a file that states nothing more of it.
void addBlankEntry(Scenario& scenario, const Key& entry);

/// The copy comes last in the list, and other entries treat it as they treat the original.
void duplicateEntry(Scenario& scenario, const Key& entry, const std::string& name);

void renameEntry(Scenario& scenario, const Key& entry, const std::string& name);

struct Dependent {
    /// The value that names the entry, or is stated for it.
    Key key;
    /// Whether the entry that holds the value is deleted too. Otherwise the value is cleared, or a script
    /// loses the steps that name it.
    bool isDeleted = false;
    bool operator==(const Dependent&) const = default;
};

std::vector<Dependent> dependentsOf(const Scenario& scenario, const Key& entry);

/// Clears or deletes its dependents with it.
void deleteEntry(Scenario& scenario, const Key& entry);

/// Forgets the values stated for it, but leaves those that name it, for findProblem to point out.
void removeEntry(Scenario& scenario, const Key& entry);

} // namespace workaday
