// New entries as the window makes them: with values that let them take part at once.
#pragma once

#include "scenario/key.h"

namespace workaday {

/// A need gets an activity of its name. A kind of place is built in the ring, and offers an activity that
/// no other does. A group takes a share that is free, and a line of the timetable an hour that is.
/// Throws InputError, and then changes nothing.
void startEntry(Scenario& scenario, const Key& entry);

/// The same as duplicateEntry, but the copy gets a free share or hour where the original's would not fit, and
/// its words follow its name as in renameWithWords.
void startCopy(Scenario& scenario, const Key& entry, const std::string& name);

/// The same as renameEntry, but an activity's words for the log follow too where they were its name.
void renameWithWords(Scenario& scenario, const Key& entry, const std::string& name);

} // namespace workaday
