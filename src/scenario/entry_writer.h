// Renames, deletes and adds entries in a scenario's text, where they stand.
#pragma once

#include "scenario/toml_text.h"

namespace workaday {

/// Gives the text the scenario's entries, though not yet their values. False if it cannot have them in the
/// scenario's order. Throws InputError if it would no longer read.
bool writeEntries(const Scenario& scenario, TomlText& text);

} // namespace workaday
