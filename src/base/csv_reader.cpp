#include "base/csv_reader.h"

#include "base/ascii.h"
#include "base/csv_syntax.h"
#include "base/phrase.h"

#include <fmt/format.h>

#include <algorithm>

namespace workaday {
namespace {

constexpr std::size_t kMostLinesToHeader = 100;
constexpr std::size_t kMostHeaderBytes = 64 << 10;

std::vector<std::string> missingFrom(std::vector<std::string> cells, std::vector<std::string> wanted) {
    std::ranges::transform(cells, cells.begin(), headingKey);
    std::erase_if(wanted,
                  [&](const std::string& name) { return std::ranges::count(cells, headingKey(name)) > 0; });
    return wanted;
}

} // namespace

CsvReader::CsvReader(std::string fileName, std::string text, const std::vector<std::string>& requiredColumns)
    : fileName_(std::move(fileName)), text_(std::move(text)) {
    if (text_.find('\0') != std::string::npos)
        throw InputError(say("{}: this is not text; save it as CSV in UTF-8", fileName_));
    findHeader(requiredColumns);
    for (const std::string& name : requiredColumns)
        requiredWidth_ = std::max(requiredWidth_, *findColumn(name) + 1);
}

/// Each line is tried afresh, so that a stray quote in a title cannot swallow the header.
void CsvReader::findHeader(const std::vector<std::string>& requiredColumns) {
    std::string separators = ",;\t";
    std::vector<std::string> fewestMissing = requiredColumns;
    std::string_view rest = text_;
    for (std::size_t line = 1; line <= kMostLinesToHeader && !rest.empty(); ++line) {
        const std::string_view start = rest.substr(0, kMostHeaderBytes);
        if (line == 1 && foldedCase(start.substr(0, 4)) == "sep=" && start.size() > 4)
            separators.insert(0, 1, start[4]);
        for (const char separator : separators) {
            const std::optional<CsvExtent> extent = splitCsvRow(start, separator, names_);
            const std::vector<std::string> missing = missingFrom(names_, requiredColumns);
            if (!extent || missing.size() >= fewestMissing.size())
                continue;
            fewestMissing = missing;
            headerLine_ = line_ = line;
            if (missing.empty()) {
                separator_ = separator;
                position_ = text_.size() - rest.size() + extent->bytes;
                nextLine_ = line + extent->lines;
                return;
            }
        }
        rest.remove_prefix(lengthOfLine(rest));
    }
    const std::string all = fmt::format("{}", fmt::join(requiredColumns, ","));
    if (headerLine_ == 0 && !rest.empty())
        throw errorAt(1, say("there is no header in the first {} lines; begin the table with the line {}",
                             kMostLinesToHeader, all));
    if (headerLine_ == 0)
        throw errorAt(1, say("there is no header; begin the table with the line {}", all));
    throw errorAt(headerLine_, say("the header has no column {}; it needs {}", fewestMissing.front(), all));
}

std::optional<std::size_t> CsvReader::findColumn(std::string_view name) const {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < names_.size(); ++column) {
        if (headingKey(names_[column]) != headingKey(name))
            continue;
        if (found)
            throw errorAt(headerLine_, say("columns {} and {} are both {}; rename or remove one", *found + 1,
                                           column + 1, name));
        found = column;
    }
    return found;
}

bool CsvReader::nextRow() {
    while (position_ < text_.size()) {
        line_ = nextLine_;
        const std::optional<CsvExtent> extent =
            splitCsvRow(std::string_view(text_).substr(position_), separator_, cells_);
        if (!extent)
            throw errorInRow(
                say("a quote is not closed at the end of its cell; write a quote within one twice"));
        position_ += extent->bytes;
        nextLine_ += extent->lines;
        if (extent->usedCells > names_.size())
            throw errorInRow(say("the row has {} cells and the header {}; write numbers with no thousands "
                                 "separators, and put quotes round a cell that holds the separator",
                                 extent->cells, names_.size()));
        if (extent->usedCells > 0)
            return true;
    }
    refuseDoubtfulNumbers();
    return false;
}

std::string_view CsvReader::text(std::size_t column) const {
    return column < cells_.size() ? cells_[column] : std::string_view();
}

std::optional<double> CsvReader::number(std::size_t column) {
    const std::string_view cell = text(column);
    if (cell.empty())
        return std::nullopt;
    const std::optional<double> value = parseCsvNumber(cell);
    if (!value)
        throw errorInRow(say("{}: {} is not a number; write one such as 1200 or 0.5, with no unit and no "
                             "thousands separators",
                             names_[column], quotedCell(cell)));
    refuseSplitNumber(column);
    if (const std::size_t at = cell.find_first_of(".,"); at != std::string_view::npos) {
        Mark& mark = marks_[cell[at] == ',' ? 1 : 0];
        if (!mayBeThousands(cell.substr(0, at), cell.substr(at + 1)))
            mark.isDecimal = true;
        else if (!mark.doubt)
            mark.doubt =
                errorInRow(say("{0}: {1} may have a thousands separator; write {2}{3}, or {1}0 for the "
                               "decimal",
                               names_[column], cell, cell.substr(0, at), cell.substr(at + 1)));
    }
    return value;
}

/// Unquoted among commas, 1,200 is two cells, and the second could pass for an optional column's.
void CsvReader::refuseSplitNumber(std::size_t column) const {
    const std::string_view next = text(column + 1);
    if (separator_ == ',' && cells_.size() != names_.size() && column + 1 >= requiredWidth_ &&
        mayBeThousands(text(column), next.substr(0, next.find('.'))))
        throw errorInRow(
            say("{}: {},{} may have a thousands separator; remove it, or give the row {} cells as "
                "the header has",
                names_[column], text(column), next, names_.size()));
}

/// A mark is taken as decimal if other numbers show it, or it is the usual one with this separator, and no
/// number shows that the other mark is.
void CsvReader::refuseDoubtfulNumbers() const {
    for (const std::size_t index : {0, 1}) {
        const Mark& mark = marks_[index];
        const bool isUsual = separator_ == (index == 0 ? ',' : ';');
        if (mark.doubt && (marks_[1 - index].isDecimal || !(mark.isDecimal || isUsual)))
            throw InputError(*mark.doubt);
    }
}

InputError CsvReader::errorAt(std::size_t line, const std::string& problem) const {
    return errorAtLine(fileName_, line, problem);
}

std::string quotedCell(std::string_view text) {
    constexpr std::size_t kMostBytes = 60;
    std::size_t end = std::min({text.size(), text.find_first_of("\r\n"), kMostBytes});
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) // within a character
        --end;
    return fmt::format("\"{}{}\"", text.substr(0, end), end < text.size() ? "…" : "");
}

InputError errorAtLine(const std::string& fileName, std::size_t line, const std::string& problem) {
    return InputError(fmt::format("{}:{}: {}", fileName, line, problem));
}

} // namespace workaday
