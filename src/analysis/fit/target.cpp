#include "analysis/fit/target.h"

#include "analysis/fit/clock_text.h"
#include "analysis/fit/target_sheet.h"
#include "base/ascii.h"
#include "base/csv_reader.h"
#include "base/csv_syntax.h"
#include "base/phrase.h"
#include "base/text.h"
#include "base/text_file.h"
#include "record/status.h"

#include <cmath>
#include <map>

namespace workaday {
namespace {

using Row = TargetSheet::Row;

constexpr std::size_t kMostBytes = std::size_t{1} << 20;
/// Rounding, and activities that a survey lets overlap, can pass the whole by a little.
constexpr double kMostSum = 1.05;

struct Cell {
    double number = std::numeric_limits<double>::quiet_NaN();
    bool saysPercent = false;
    std::size_t decimals = 0;

    bool isBare() const { return !std::isnan(number) && !saysPercent; }
};

struct Column {
    std::size_t index = 0;
    std::string name;
    std::vector<Cell> cells;
};

bool isOneOf(const std::string& word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

class TargetReader {
public:
    TargetReader(std::string_view text, const std::string& sourceName, const Scenario& scenario)
        : sourceName_(sourceName), scenario_(scenario), sheet_(findTargetSheet(text, sourceName)) {
        for (const StatusId status : statusesOf(scenario))
            statusNames_.emplace_back(nameOf(status, scenario));
    }

    DayTable read() {
        findColumns();
        const std::map<DayPart, std::size_t> rows = readTimes();
        refuseTwelveHourClock(rows);
        for (Column& column : columns_)
            for (const Row& row : sheet_.rows)
                column.cells.push_back(readCell(row, column.index));
        std::erase_if(columns_, [](const Column& column) {
            return std::ranges::all_of(column.cells,
                                       [](const Cell& cell) { return std::isnan(cell.number); });
        });
        if (columns_.empty())
            throw errorIn(sheet_.header,
                          say("there are no shares; give a column of them for at least one activity"));

        const bool areBarePercent = areBareNumbersPercent();
        DayTable table;
        for (const Column& column : columns_)
            table.columns.push_back({column.name, {}});
        for (const auto& [part, row] : rows) {
            table.times.push_back(part);
            double sum = 0;
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                const Cell& cell = columns_[column].cells[row];
                // Rounded, so that 84.85 % is the very number that 0.8485 is.
                const double share =
                    std::round(cell.number * (cell.saysPercent || areBarePercent ? 1e4 : 1e6)) / 1e6;
                table.columns[column].shares.push_back(share);
                sum += std::isnan(share) ? 0 : share;
            }
            if (sum > kMostSum)
                throw errorIn(sheet_.rows[row],
                              say("the shares add up to {:.0f} % of the people; a person does one thing at a "
                                  "time, and percentages can be marked with %",
                                  100 * sum));
        }
        return table;
    }

private:
    InputError errorIn(const Row& row, const std::string& problem) const {
        return errorAtLine(sourceName_, row.line, problem);
    }
    InputError errorIn(const Row& row, std::size_t column, const std::string& problem) const {
        return errorIn(row, fmt::format("{}: {}", sheet_.header.cells[column], problem));
    }

    std::string statusNamed(const std::string& heading) const {
        const std::vector<std::string>& names = statusNames_;
        if (std::ranges::count(names, heading) > 0)
            return heading;
        const std::string key = headingKey(heading);
        const auto means = [&](const std::string& word) {
            const std::string own = headingKey(word);
            return !own.empty() &&
                   isOneOf(key, {own, own + "share", own + "percent", own + "pct", "share" + own});
        };
        if (const auto name = std::ranges::find_if(names, means); name != names.end())
            return *name;
        for (const Activity& activity : scenario_.activities)
            if (means(activity.ongoing))
                return activity.name;
        throw errorIn(sheet_.header, say("the column {} matches no activity; {}, or remove the column",
                                         quotedCell(heading), suggestInstead(heading, names)));
    }

    void findColumns() {
        for (std::size_t index = 0; index < sheet_.header.cells.size(); ++index) {
            const std::string& heading = sheet_.header.cells[index];
            const bool isUsed =
                std::ranges::any_of(sheet_.rows, [&](const Row& row) { return !row.cells[index].empty(); });
            if (index == sheet_.timeColumn || (heading.empty() && !isUsed))
                continue;
            if (heading.empty())
                throw errorIn(sheet_.header, say("column {} has no heading; name its activity", index + 1));
            if (isOneOf(headingKey(heading), {"to", "end", "endtime", "until"})) {
                endColumn_ = index;
                continue;
            }
            const std::string name = statusNamed(heading);
            if (const auto twin = std::ranges::find(columns_, name, &Column::name); twin != columns_.end())
                throw errorIn(sheet_.header, say("columns {} and {} are both {}; rename or remove one",
                                                 twin->index + 1, index + 1, name));
            columns_.push_back({index, name, {}});
        }
        // So that the order of a file's columns cannot change a fit.
        std::ranges::sort(columns_, {},
                          [&](const Column& column) { return std::ranges::find(statusNames_, column.name); });
    }

    std::map<DayPart, std::size_t> readTimes() const {
        std::map<DayPart, std::size_t> rows;
        for (std::size_t index = 0; index < sheet_.rows.size(); ++index) {
            const Row& row = sheet_.rows[index];
            const std::string text =
                row.cells[sheet_.timeColumn] + (endColumn_ ? '-' + row.cells[*endColumn_] : "");
            std::optional<DayPart> part;
            try {
                part = readDayPart(text);
            } catch (const InputError& error) {
                throw errorIn(row, error.what());
            }
            if (!part)
                throw errorIn(row, say("{} is no time of day; write one such as 7:00, 7 AM or 07:00-07:15",
                                       quotedCell(text)));
            const auto [first, isNew] = rows.emplace(*part, index);
            const bool closesDay =
                first->second == 0 && index + 1 == sheet_.rows.size() &&
                row.cells[sheet_.timeColumn] != sheet_.rows.front().cells[sheet_.timeColumn] && index > 1;
            if (!isNew && !closesDay)
                throw errorIn(
                    row,
                    say("{} is also in line {}; give each time once, on a 24-hour clock or with AM and PM",
                        formatDayPart(*part), sheet_.rows[first->second].line));
        }
        return rows;
    }

    /// Such as 11:00, 12:00, 1:00.
    void refuseTwelveHourClock(const std::map<DayPart, std::size_t>& rows) const {
        std::vector<Duration> inOrder(sheet_.rows.size());
        for (const auto& [part, row] : rows) {
            if (part.from >= 13 * kHour || part.from < kHour ||
                foldedCase(sheet_.rows[row].cells[sheet_.timeColumn]).find('m') != std::string::npos)
                return;
            inOrder[row] = part.from;
        }
        const auto noon = std::ranges::adjacent_find(
            inOrder, [](Duration time, Duration next) { return time >= 12 * kHour && next < 3 * kHour; });
        if (noon == inOrder.end())
            return;
        const Row& row = sheet_.rows[static_cast<std::size_t>(noon - inOrder.begin()) + 1];
        throw errorIn(row, say("{} could be at night or in the afternoon; use a 24-hour clock, or AM and PM",
                               quotedCell(row.cells[sheet_.timeColumn])));
    }

    Cell readCell(const Row& row, std::size_t column) const {
        std::string text = row.cells[column];
        if (isOneOf(foldedCase(text), {"", "-", "–", "—", "…", "...", "..", ":", "na", "n/a", "#n/a"}))
            return {};
        const std::string heading = foldedCase(sheet_.header.cells[column]);
        Cell cell{.saysPercent = text.ends_with('%') || heading.find('%') != std::string::npos ||
                                 heading.find("percent") != std::string::npos};
        if (text.ends_with('%'))
            text.erase(text.find_last_not_of("% \u00A0\u202F") + 1);
        const std::optional<double> number = parseCsvNumber(text);
        if (!number || *number < 0 || *number > 100)
            throw errorIn(
                row, column,
                say("{} is no share; write one from 0 to 1, or a percentage", quotedCell(row.cells[column])));
        cell.number = *number;
        cell.decimals = text.size() - std::min(text.find_first_of(".,"), text.size() - 1) - 1;
        return cell;
    }

    /// They are if any is above 1. It refuses a table that looks like shares with a slip in it, or a column
    /// of shares among percentages.
    bool areBareNumbersPercent() const {
        std::size_t bare = 0;
        std::size_t large = 0;
        std::size_t decimalsOfPercent = 0;
        const Column* largestColumn = &columns_.front();
        std::size_t largestRow = 0;
        double largest = 0;
        for (const Column& column : columns_) {
            for (std::size_t row = 0; row < column.cells.size(); ++row) {
                const Cell& cell = column.cells[row];
                bare += cell.isBare() && cell.number > 0 ? 1 : 0;
                if (!cell.isBare() || cell.number <= 1)
                    continue;
                ++large;
                decimalsOfPercent = std::max(decimalsOfPercent, cell.decimals);
                if (cell.number > largest)
                    std::tie(largest, largestColumn, largestRow) = std::tuple(cell.number, &column, row);
            }
        }
        if (large == 0)
            return false;
        const Row& row = sheet_.rows[largestRow];
        if (largest < 2 || large * 10 < bare)
            throw errorIn(
                row, largestColumn->index,
                say("{} is above 1, but most numbers look like shares; correct it, or put % in the headings",
                    row.cells[largestColumn->index]));
        for (const Column& column : columns_)
            if (std::ranges::none_of(column.cells,
                                     [](const Cell& cell) { return cell.number > 1 || cell.saysPercent; }) &&
                std::ranges::max(column.cells, {}, &Cell::decimals).decimals >
                    std::max<std::size_t>(decimalsOfPercent, 1))
                throw errorIn(
                    sheet_.header, column.index,
                    say("these look like shares, and others like percentages; put % in the heading of each "
                        "column of percentages"));
        return true;
    }

    const std::string& sourceName_;
    const Scenario& scenario_;
    TargetSheet sheet_;
    std::vector<std::string> statusNames_;
    std::optional<std::size_t> endColumn_;
    std::vector<Column> columns_;
};

} // namespace

DayTable readTarget(std::string_view text, const std::string& sourceName, const Scenario& scenario) {
    return TargetReader(text, sourceName, scenario).read();
}

DayTable loadTarget(const std::string& path, const Scenario& scenario) {
    return readTarget(readTextFile(path, kMostBytes), path, scenario);
}

} // namespace workaday
