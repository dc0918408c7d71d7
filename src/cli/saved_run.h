// Opens a run file for a command.
#pragma once

#include "cli/console.h"
#include "record/file/run_reader.h"

namespace workaday {

/// Warns if it opens only in part. Throws InputError.
OpenedRun openForCommand(const std::string& path, const Console& console, bool willGoOn = false);

} // namespace workaday
