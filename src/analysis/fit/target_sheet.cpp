#include "analysis/fit/target_sheet.h"

#include "analysis/fit/clock_text.h"
#include "base/ascii.h"
#include "base/csv_reader.h"
#include "base/csv_syntax.h"
#include "base/phrase.h"

#include <algorithm>

namespace workaday {
namespace {

using Row = TargetSheet::Row;

constexpr std::size_t kMostLines = 5000;
constexpr std::size_t kMostCells = 500'000;

bool isMeantAsTime(const std::string& cell) {
    try {
        return readDayPart(cell).has_value();
    } catch (const InputError&) {
        return true;
    }
}

bool beginsWithDigit(const std::string& cell) {
    return cell.find_first_of("0123456789") <= (cell.find_first_of(".,") == 0 ? 1U : 0U);
}

/// Those that have anything in them, without the empty cells at their ends.
std::vector<Row> rowsOf(std::string_view text, char separator, const std::string& sourceName) {
    std::vector<Row> rows;
    std::size_t cellCount = 0;
    for (std::size_t line = 1; !text.empty();) {
        Row row{line};
        // A stray quote in a title must not swallow the table.
        const std::string_view first = text.substr(0, lengthOfLine(text));
        std::optional<CsvExtent> extent =
            splitCsvRow(text.substr(0, first.size() + 256), separator, row.cells);
        if (!extent) {
            row.cells = {std::string(first.substr(0, first.find_first_of("\r\n")))};
            extent = {first.size(), 1};
        }
        text.remove_prefix(extent->bytes);
        line += extent->lines;
        const bool isTooWide = extent->usedCells > row.cells.size();
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        cellCount += row.cells.size();
        if (!row.cells.empty())
            rows.push_back(std::move(row));
        if (isTooWide || rows.size() > kMostLines || cellCount > kMostCells)
            throw InputError(say(
                "{}: the table is too large; a target has a row for each time of day, and at most {} rows and {} cells",
                sourceName, kMostLines, kMostCells));
    }
    return rows;
}

std::size_t timeColumnOf(const Row& header, const Row& first) {
    for (const std::string_view name : {"time", "timeofday", "start", "starttime", "from", "hour", "clock"})
        if (const auto found = std::ranges::find(header.cells, name, headingKey); found != header.cells.end())
            return static_cast<std::size_t>(found - header.cells.begin());
    const auto used =
        std::ranges::find_if(first.cells, [](const std::string& cell) { return !cell.empty(); });
    return static_cast<std::size_t>(used - first.cells.begin());
}

bool beginsTable(const Row& header, const Row& first) {
    const std::size_t column = timeColumnOf(header, first);
    return header.cells.size() >= 2 && column < std::min(header.cells.size(), first.cells.size()) &&
           !isMeantAsTime(header.cells[column]) && isMeantAsTime(first.cells[column]);
}

/// A note under the table has no time, nor anything like one.
bool isNote(const Row& row, std::size_t timeColumn) {
    const std::string time = timeColumn < row.cells.size() ? row.cells[timeColumn] : "";
    return !isMeantAsTime(time) && !beginsWithDigit(time) &&
           (std::ranges::none_of(row.cells,
                                 [](const std::string& cell) { return parseCsvNumber(cell).has_value(); }) ||
            time.find(": ") != std::string::npos);
}

bool isUnit(const std::string& cell) {
    const std::string key = headingKey(cell);
    return key.empty() || key == "share" || key == "percent" || key == "hhmm";
}

Row withUnits(Row header, const Row& units) {
    for (std::size_t column = 0; column < std::min(header.cells.size(), units.cells.size()); ++column)
        if (units.cells[column].find('%') != std::string::npos ||
            headingKey(units.cells[column]) == "percent")
            header.cells[column] += " (%)";
    return header;
}

std::optional<TargetSheet> sheetAmong(const std::vector<Row>& rows, const std::string& sourceName) {
    const auto header = std::ranges::adjacent_find(rows, beginsTable);
    if (header == rows.end())
        return std::nullopt;
    TargetSheet sheet{*header, {header + 1, rows.end()}, timeColumnOf(header[0], header[1])};
    if (header != rows.begin() && std::ranges::all_of(header->cells, isUnit))
        sheet.header = withUnits(header[-1], *header);
    while (isNote(sheet.rows.back(), sheet.timeColumn))
        sheet.rows.pop_back();
    for (Row& row : sheet.rows) {
        if (row.cells.size() > sheet.header.cells.size())
            throw errorAtLine(
                sourceName, row.line,
                say("the row has {} cells and the header {}; with decimal commas, put semicolons between cells",
                    row.cells.size(), sheet.header.cells.size()));
        row.cells.resize(sheet.header.cells.size());
    }
    return sheet;
}

std::optional<TargetSheet> turnedSheetAmong(const std::vector<Row>& rows) {
    const auto times = std::ranges::find_if(rows, [](const Row& row) {
        return row.cells.size() > 2 && !isMeantAsTime(row.cells.front()) &&
               std::all_of(row.cells.begin() + 1, row.cells.end(), [](const std::string& cell) {
                   return isMeantAsTime(cell) && !parseCsvNumber(cell);
               });
    });
    if (times == rows.end())
        return std::nullopt;
    std::vector<Row> turned(times->cells.size(), {times->line});
    for (auto row = times; row != rows.end() && (row == times || !isNote(*row, 0)); ++row)
        for (std::size_t column = 0; column < turned.size(); ++column)
            turned[column].cells.push_back(column < row->cells.size() ? row->cells[column] : "");
    return TargetSheet{turned.front(), {turned.begin() + 1, turned.end()}};
}

} // namespace

TargetSheet findTargetSheet(std::string_view text, const std::string& sourceName) {
    text.remove_prefix(text.starts_with("\uFEFF") ? 3 : 0);
    if (text.find('\0') != std::string_view::npos)
        throw InputError(say("{}: this is not text; save it as CSV in UTF-8", sourceName));
    std::string separators = "\t;,";
    if (foldedCase(text.substr(0, 4)) == "sep=" && text.size() > 4)
        separators.insert(0, 1, text[4]);
    for (const char separator : separators) {
        const std::vector<Row> rows = rowsOf(text, separator, sourceName);
        for (const std::optional<TargetSheet>& sheet : {sheetAmong(rows, sourceName), turnedSheetAmong(rows)})
            if (sheet)
                return *sheet;
    }
    throw InputError(say(
        "{}: there is no table of times; write a header of \"time\" and the activities, and under it rows "
        "such as 07:00,0.23,0.18",
        sourceName));
}

} // namespace workaday
