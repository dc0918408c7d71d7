// What `export` shares with `run --out`.
#pragma once

#include "base/csv_writer.h"
#include "cli/commands.h"

namespace workaday {

CsvDialect dialectOf(const CsvOptions& options);

/// If the files are meant for Excel, and that many events are too many for it.
void warnOfRowLimit(std::size_t events, const CsvOptions& options, const Console& console);

} // namespace workaday
