// A change to one parameter, as a value.
#pragma once

#include "scenario/key.h"

namespace workaday {

struct Edit {
    Key key;
    Value value;
    bool operator==(const Edit&) const = default;
};

/// Throws InputError if the scenario has no such key.
Value valueAt(const Scenario& scenario, const Key& key);

/// Whether the value has any effect, given the choices made beside it.
bool matters(const Scenario& scenario, const Key& key);

/// Makes the change and returns its inverse. Throws InputError, changing nothing, for an unknown key or a
/// value that the parameter does not accept. Whether the parameters still fit each other is for
/// findProblem to say.
Edit applyEdit(Scenario& scenario, const Edit& edit);

/// Whether their lists have the same names in the same order, so that they have the same keys.
bool haveSameEntries(const Scenario& one, const Scenario& other);

/// The edits that turn one scenario into another. Only floors, connectors, options and tables may have come
/// or gone. A run never loses an entry, since its events name them by number: one that has gone is emptied or
/// closed.
std::vector<Edit> editsBetween(const Scenario& before, const Scenario& after);

/// Makes such edits, adding the entries that they name. Throws as applyEdit does.
void applyEdits(Scenario& scenario, const std::vector<Edit>& edits);

/// Whether its entries can come and go while a city runs.
bool changesLive(const Collection& list);

/// The most that any difference between the scenarios does to a running city; Drawing if there is none.
Applies impactOfChange(const Scenario& before, const Scenario& after);

} // namespace workaday
