// Reads times of day as surveys and spreadsheets write them.
#pragma once

#include "analysis/fit/day_table.h"

#include <optional>

namespace workaday {

/// Of "7:00", "07:00:00", "7 AM", "07:00–07:15" and the like. Nothing for text that is no time. Throws
/// InputError for what is meant as one but is ambiguous or impossible.
std::optional<DayPart> readDayPart(std::string_view text);

} // namespace workaday
