#include "analysis/fit/day_table.h"

#include "base/csv_writer.h"

#include <cmath>

namespace workaday {

double errorOf(const DayTable& simulated, const DayTable& target) {
    double sum = 0;
    int cells = 0;
    for (std::size_t column = 0; column < target.columns.size(); ++column) {
        for (std::size_t row = 0; row < target.times.size(); ++row) {
            const double wanted = target.columns[column].shares[row];
            if (std::isnan(wanted))
                continue;
            sum += std::abs(simulated.columns[column].shares[row] - wanted);
            ++cells;
        }
    }
    return cells == 0 ? 0 : 100 * sum / cells;
}

std::string formatDayPart(DayPart part) {
    const std::string from = formatClock(Time(part.from));
    return part.isInstant() ? from : from + '-' + (part.to == kDay ? "24:00" : formatClock(Time(part.to)));
}

std::string writeTarget(const DayTable& table) {
    constexpr int kDecimals = 6;
    std::string text;
    CsvWriter csv(kStandardCsv, [&](std::string_view bytes) { text += bytes; });
    csv.text("time");
    for (const DayTable::Column& column : table.columns)
        csv.text(column.name);
    csv.endRow();
    for (std::size_t row = 0; row < table.times.size(); ++row) {
        csv.text(formatDayPart(table.times[row]));
        for (const DayTable::Column& column : table.columns)
            csv.number(column.shares[row], kDecimals);
        csv.endRow();
    }
    csv.flush();
    std::erase(text, '\r');
    return text;
}

} // namespace workaday
