// The CSV files of a sweep.
#pragma once

#include "analysis/sweep/experiment.h"
#include "analysis/sweep/results.h"
#include "base/csv_writer.h"

#include <span>

namespace workaday {

struct SweepTable {
    std::string_view fileName;
    bool (*appliesTo)(const Experiment& experiment);
    /// It leaves out the runs that are not done.
    void (*write)(CsvWriter& csv, const Experiment& experiment, const Results& results);
};

/// runs.csv, summary.csv, differences.csv and sensitivity.csv.
std::span<const SweepTable> sweepTables();

} // namespace workaday
