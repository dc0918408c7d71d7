// Lays cells out in columns for a terminal.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

namespace workaday {

using TextRows = std::vector<std::vector<std::string>>;

/// Indented, with the first `leftColumns` to the left and the rest to the right.
inline std::string inColumns(const TextRows& rows, std::size_t leftColumns) {
    std::vector<std::size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            const auto letters =
                std::ranges::count_if(row[column], [](char byte) { return (byte & 0xC0) != 0x80; });
            widths[column] = std::max(widths[column], static_cast<std::size_t>(letters));
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text += column < leftColumns ? fmt::format("  {:<{}}", row[column], widths[column])
                                         : fmt::format("  {:>{}}", row[column], widths[column]);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace workaday
