// Writes tables as CSV (RFC 4180, in UTF-8) that no locale alters and no spreadsheet takes for formulas.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace workaday {

struct CsvDialect {
    char separator = ',';
    char decimalMark = '.';
    bool hasByteOrderMark = false;
    bool operator==(const CsvDialect&) const = default;
};

inline constexpr CsvDialect kStandardCsv{};
/// Without the mark, Excel reads the file in the system's own encoding.
inline constexpr CsvDialect kExcelCsv{',', '.', true};
/// What Excel expects where the decimal mark is a comma.
inline constexpr CsvDialect kExcelSemicolonCsv{';', ',', true};

/// With the header.
inline constexpr std::size_t kMostExcelRows = 1'048'576;

class CsvWriter {
public:
    /// Takes the bytes, some tens of kilobytes at a time.
    using Output = std::function<void(std::string_view)>;

    CsvWriter(CsvDialect dialect, Output output);

    /// A name that an earlier column has, in either case, becomes NAME_2, NAME_3 and so on. So fixed names go
    /// before users' names.
    void header(const std::vector<std::string>& names);

    /// Text that a spreadsheet would take for a formula gets an apostrophe in front.
    CsvWriter& text(std::string_view text);
    CsvWriter& whole(std::int64_t number);
    /// Rounded to at most nine decimals, with no trailing zeros and no exponent. Blank unless it is finite.
    CsvWriter& number(double number, int decimals);
    CsvWriter& blank();
    void endRow();

    /// Hands over what is still held. Nothing else does so after the last row.
    void flush();
    /// Not counting the header.
    std::size_t rowCount() const { return rowCount_; }

private:
    void beginCell();

    CsvDialect dialect_;
    Output output_;
    std::string held_;
    bool isRowEmpty_ = true;
    std::size_t rowCount_ = 0;
};

} // namespace workaday
