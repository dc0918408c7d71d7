// The tables of who and what a world has: people.csv and places.csv.
#pragma once

#include "base/csv_writer.h"
#include "exchange/people_sample.h"
#include "mind/world.h"

namespace workaday {

void writePeople(CsvWriter& csv, const World& world, PeopleSample sample);

void beginPlaces(CsvWriter& csv);
/// A row for each place after the first `known`.
void writeNewPlaces(CsvWriter& csv, const World& world, std::size_t known = 0,
                    std::optional<Time> built = {});

} // namespace workaday
