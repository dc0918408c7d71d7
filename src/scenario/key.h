// Keys as users write them ("needs.hunger.growth"), and how they lead to a declared parameter.
#pragma once

#include "scenario/parameters.h"

namespace workaday {

std::string formatKey(const Key& key);

/// The key of every value that the scenario has: first those outside the lists, then entry by entry.
std::vector<Key> keysOf(const Scenario& scenario);

/// The table that holds the key.
Key tableOf(const Key& key);

bool isWithin(const Key& key, const Key& table);

/// The list that the key lies in, or null.
const Collection* collectionOf(const Key& key);

/// The declaration that the key is an instance of. Throws InputError that says what would be right.
const Parameter& parameterOf(const Key& key);

/// Whether a table may stand at the key, as at "people" or "needs.hunger".
bool isTable(const Key& key);

/// The index of the entry that the key names, or 0 if it lies in no list. Throws InputError.
std::size_t entryOf(const Scenario& scenario, const Key& key);

/// Where a parameter's key leads. Throws InputError if the scenario lacks an entry that it names.
Slot slotOf(const Scenario& scenario, const Key& key);

} // namespace workaday
