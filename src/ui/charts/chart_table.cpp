#include "ui/charts/chart_table.h"

#include "exchange/cells.h"

namespace workaday {

void writeTable(CsvWriter& csv, const ChartTable& table) {
    std::vector<std::string> names;
    std::size_t rows = table.times.size();
    if (rows > 0 || table.columns.empty() || table.columns.front().size() == 0)
        names = {"day", "clock", "seconds"};
    else
        rows = table.columns.front().size();
    for (const ChartTable::Column& column : table.columns)
        names.push_back(column.name);
    csv.header(names);

    for (std::size_t row = 0; row < rows; ++row) {
        if (!table.times.empty()) {
            writeDayAndClock(csv, table.times[row]);
            writeSeconds(csv, table.times[row]);
        }
        for (const ChartTable::Column& column : table.columns) {
            if (column.words.empty())
                csv.number(column.numbers[row], column.decimals);
            else
                csv.text(column.words[row]);
        }
        csv.endRow();
    }
}

} // namespace workaday
