// A strict little reader of RFC 4180, which shares no code with the writer that it checks.
#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace workaday {

inline std::string bytesOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("there is no " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Hidden files too.
inline std::set<std::string> namesIn(const std::string& folder) {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        names.insert(entry.path().filename().string());
    return names;
}

/// Throws unless every line ends with CRLF and every quote is where one may be.
inline std::vector<std::vector<std::string>> parseCsv(std::string_view text, char separator = ',') {
    std::vector<std::vector<std::string>> lines;
    std::vector<std::string> cells;
    const auto take = [&](std::string_view expected) {
        const bool isThere = text.starts_with(expected);
        text.remove_prefix(isThere ? expected.size() : 0);
        return isThere;
    };
    const auto takeUpTo = [&](const std::string& stops) {
        const std::string_view part = text.substr(0, text.find_first_of(stops));
        text.remove_prefix(part.size());
        return std::string(part);
    };
    while (!text.empty() || !cells.empty()) {
        const bool isQuoted = take("\"");
        std::string cell = takeUpTo(isQuoted ? "\"" : std::string{separator, '"', '\r', '\n'});
        while (isQuoted && take("\"\""))
            cell += '"' + takeUpTo("\"");
        if (isQuoted && !take("\""))
            throw std::runtime_error("a quote is not closed");
        cells.push_back(cell);
        if (take("\r\n")) {
            lines.push_back(cells);
            cells.clear();
        } else if (!take({&separator, 1})) {
            throw std::runtime_error("line " + std::to_string(lines.size() + 1) + " is not CSV");
        }
    }
    return lines;
}

using CsvRow = std::map<std::string, std::string>;

/// Throws if two columns have one name, or a row has more or fewer cells than the header.
inline std::vector<CsvRow> readCsv(const std::string& path, char separator = ',') {
    const std::string bytes = bytesOf(path);
    const auto lines =
        parseCsv(std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0), separator);
    std::vector<CsvRow> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        CsvRow& row = rows.emplace_back();
        for (std::size_t column = 0; column < lines[line].size(); ++column)
            row[lines.front().at(column)] = lines[line][column];
        if (row.size() != lines.front().size())
            throw std::runtime_error(path + " is not a table with distinct columns");
    }
    return rows;
}

inline double numberIn(const CsvRow& row, const std::string& column) {
    std::istringstream cell(row.at(column)); // std::stod would go by the user's locale
    double number = 0;
    if (!(cell >> number) || !cell.eof())
        throw std::runtime_error(column + " is not a number: " + row.at(column));
    return number;
}

} // namespace workaday
