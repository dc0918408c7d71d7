// The figures behind a chart, as a script would want them: nothing stacked or scaled, and a time on each row.
#pragma once

#include "base/csv_writer.h"
#include "base/time.h"

namespace workaday {

struct ChartTable {
    struct Column {
        std::string name;
        int decimals = 0;
        /// One of these has a cell for each row, and the other is empty.
        std::vector<double> numbers;
        std::vector<std::string> words;
    };

    /// In order: each row's instant, or the start of its stretch of time.
    std::vector<Time> times;
    std::vector<Column> columns;
};

void writeTable(CsvWriter& csv, const ChartTable& table);

} // namespace workaday
