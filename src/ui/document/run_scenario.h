// How a run's scenario differs from the one that the user edits. It has the looks of its start, and it keeps
// the options, tables, floors and connectors that have been removed, the last two emptied or closed.
#pragma once

#include "scenario/edit.h"

namespace workaday {

/// Whether the run only keeps it, and the user's scenario does not have it.
bool isRemoved(const Connector& connector, const Scenario& authored);
Scenario withoutRemoved(Scenario ofRun, const Scenario& authored);

/// The edits to what is only drawn. There are none unless one run could have had both scenarios' entries.
std::vector<Edit> looksBetween(const Scenario& ofRun, const Scenario& authored);

/// The run's scenario as the forms show it: without what was removed, and with the looks that the user has
/// now.
Scenario asAuthored(Scenario ofRun, const Scenario& authored);

/// Gives the user's scenario those entries of the run that the edits name.
void restoreEntries(Scenario& authored, const Scenario& ofRun, const std::vector<Edit>& edits);

} // namespace workaday
