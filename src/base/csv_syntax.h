// The lines, cells and numbers of CSV text, for CsvReader.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace workaday {

/// What a row takes up, with its line end. A quoted cell can span lines.
struct CsvExtent {
    std::size_t bytes = 0;
    std::size_t lines = 1;
    std::size_t cells = 0;
    /// Up to the last that is not empty.
    std::size_t usedCells = 0;
};

/// Of the first line, with its LF, CRLF or CR.
std::size_t lengthOfLine(std::string_view text);

/// Puts the first row's cells in `cells`, unquoted and trimmed, and only counts those past 65,536. It gives
/// nothing if a cell opens with a quote and does not end with one.
std::optional<CsvExtent> splitCsvRow(std::string_view text, char separator, std::vector<std::string>& cells);

/// A finite number, whose one point or comma is taken as the decimal mark.
std::optional<double> parseCsvNumber(std::string_view cell);

/// What counts of a column's name: "Free time (min)" gives "freetime".
std::string headingKey(std::string_view heading);

/// Whether the text on either side of a mark is like that of 1,200.
bool mayBeThousands(std::string_view before, std::string_view after);

} // namespace workaday
