// The tables of who and what a world has: people.csv and places.csv.
#pragma once

#include "base/csv_writer.h"
#include "mind/world.h"

namespace workaday {

void writePeople(CsvWriter& csv, const World& world);
void writePlaces(CsvWriter& csv, const World& world);

} // namespace workaday
