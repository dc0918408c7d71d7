// Reads a table from CSV as people and their spreadsheets save it, a row at a time.
#pragma once

#include "base/error.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace workaday {

/// Its errors are InputErrors that name the file and the line.
class CsvReader {
public:
    /// `text` is as readTextFile gives it. The header is the first line that has all the required columns
    /// between commas, semicolons or tabs.
    CsvReader(std::string fileName, std::string text, const std::vector<std::string>& requiredColumns);

    /// As they are written.
    const std::vector<std::string>& columnNames() const { return names_; }
    /// Letter case, spaces, punctuation and a unit in brackets do not count. It throws if two columns match.
    std::optional<std::size_t> findColumn(std::string_view name) const;

    /// Passes over empty rows. Read to the end before trusting any number: whether 1.200 is 1200 can depend
    /// on later rows, so it is the last call that refuses it.
    bool nextRow();
    /// Where the row begins, from 1.
    std::size_t line() const { return line_; }
    /// Without spaces round it. It is empty if the row stops short of the column.
    std::string_view text(std::size_t column) const;
    /// A finite number with either decimal mark, or nothing for a blank cell.
    std::optional<double> number(std::size_t column);

    InputError errorInRow(const std::string& problem) const { return errorAt(line_, problem); }

private:
    /// What the numbers so far say of the point or of the comma.
    struct Mark {
        bool isDecimal = false;
        /// For the first number in which it may be separating thousands.
        std::optional<InputError> doubt;
    };

    void findHeader(const std::vector<std::string>& requiredColumns);
    void refuseSplitNumber(std::size_t column) const;
    void refuseDoubtfulNumbers() const;
    InputError errorAt(std::size_t line, const std::string& problem) const;

    std::string fileName_;
    std::string text_;
    char separator_ = ',';
    std::vector<std::string> names_;
    std::size_t headerLine_ = 0;
    /// The columns from here on are optional.
    std::size_t requiredWidth_ = 0;

    std::size_t position_ = 0;
    std::size_t line_ = 0;
    std::size_t nextLine_ = 1;
    std::vector<std::string> cells_;
    /// The point, then the comma.
    std::array<Mark, 2> marks_;
};

/// A cell in quotes for a message, cut short if it is long.
std::string quotedCell(std::string_view text);

/// "links.csv:7: problem"
InputError errorAtLine(const std::string& fileName, std::size_t line, const std::string& problem);

} // namespace workaday
