// The figures behind a chart, as a script would want them: nothing stacked or scaled.
#pragma once

#include "base/csv_writer.h"
#include "base/time.h"

namespace workaday {

struct ChartTable {
    /// Under the pointer.
    enum class Shown { Number, Share, Not };

    struct Column {
        std::string name;
        int decimals = 0;
        /// One of these has a cell for each row, and the other is empty.
        std::vector<double> numbers;
        std::vector<std::string> words;
        Shown shownAs = Shown::Number;

        std::size_t size() const { return numbers.size() + words.size(); }
    };

    /// In order: each row's instant, or the start of its stretch of time. Empty if rows are not times.
    std::vector<Time> times;
    std::vector<Column> columns;

    /// A column with a number or a text for each of the rows.
    template <typename Rows, typename CellOf>
    void add(std::string_view name, int decimals, const Rows& rows, const CellOf& cellOf,
             Shown shownAs = Shown::Number) {
        Column column{std::string(name), decimals, {}, {}, shownAs};
        for (const auto& row : rows) {
            if constexpr (std::is_arithmetic_v<decltype(cellOf(row))>)
                column.numbers.push_back(static_cast<double>(cellOf(row)));
            else
                column.words.emplace_back(cellOf(row));
        }
        columns.push_back(std::move(column));
    }
};

void writeTable(CsvWriter& csv, const ChartTable& table);

} // namespace workaday
