// Finds the table in a target's text, before any of it is understood.
#pragma once

#include <string>
#include <vector>

namespace workaday {

struct TargetSheet {
    struct Row {
        /// From 1.
        std::size_t line = 0;
        /// As many as the header has.
        std::vector<std::string> cells;
    };

    Row header;
    /// Without those that are empty, or only a note.
    std::vector<Row> rows;
    std::size_t timeColumn = 0;
};

/// The header is the line before the first row of a time and a number. A table with its times along the top
/// is turned round. Throws InputError.
TargetSheet findTargetSheet(std::string_view text, const std::string& sourceName);

} // namespace workaday
