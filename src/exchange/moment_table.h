// The table of what people are doing and needing at one moment.
#pragma once

#include "base/csv_writer.h"
#include "record/moment.h"

namespace workaday {

/// A row for each of the people, in their order. After the needs come any group and happiness.
void writePeopleAt(CsvWriter& csv, const Moment& moment, std::span<const PersonId> people);

} // namespace workaday
