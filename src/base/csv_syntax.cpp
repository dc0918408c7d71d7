#include "base/csv_syntax.h"

#include "base/ascii.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace workaday {
namespace {

/// With the no-break and zero-width spaces of pasted text, and the end-of-file mark of old exporters.
constexpr std::array<std::string_view, 6> kSpaces{" ", "\t", "\u00A0", "\u200B", "\uFEFF", "\x1A"};

/// An empty cell takes a byte of the file, and dozens of memory.
constexpr std::size_t kMostCellsKept = 1 << 16;

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : kSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

/// Takes what follows an opening quote, up to and with the closing one.
std::optional<std::string> takeQuoted(std::string_view& rest) {
    std::string cell;
    for (std::size_t quote = 0; (quote = rest.find('"')) != std::string_view::npos; cell += '"') {
        cell += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (!rest.starts_with('"'))
            return cell;
        rest.remove_prefix(1);
    }
    return std::nullopt;
}

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

std::size_t lengthOfLine(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    if (end == std::string_view::npos)
        return text.size();
    return end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

std::optional<CsvExtent> splitCsvRow(std::string_view text, char separator, std::vector<std::string>& cells) {
    const std::string stops{separator, '\r', '\n'};
    std::string_view rest = text;
    const auto takeBare = [&] {
        const std::string_view part = rest.substr(0, rest.find_first_of(stops));
        rest.remove_prefix(part.size());
        return trimmed(part);
    };
    cells.clear();
    CsvExtent extent{.lines = 0};
    for (bool hasMore = true; hasMore; rest.remove_prefix(hasMore ? 1 : lengthOfLine(rest))) {
        const std::string_view start = rest;
        std::string_view cell = takeBare();
        std::optional<std::string> quoted;
        if (cell.starts_with('"')) {
            rest = start.substr(start.find('"') + 1);
            quoted = takeQuoted(rest);
            if (!quoted || !takeBare().empty())
                return std::nullopt;
            cell = trimmed(*quoted);
        }
        if (++extent.cells <= kMostCellsKept)
            cells.emplace_back(cell);
        if (!cell.empty())
            extent.usedCells = extent.cells;
        hasMore = rest.starts_with(separator);
    }

    extent.bytes = text.size() - rest.size();
    for (std::string_view row = text.substr(0, extent.bytes); !row.empty(); ++extent.lines)
        row.remove_prefix(lengthOfLine(row));
    return extent;
}

std::optional<double> parseCsvNumber(std::string_view cell) {
    std::string digits(cell.substr(cell.starts_with('+') && !cell.starts_with("+-") ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string headingKey(std::string_view heading) {
    std::string key = foldedCase(heading.substr(0, heading.find_first_of("([")));
    std::erase_if(
        key, [](char byte) { return std::string_view(" _-.:#*'%\t\r\n").find(byte) != std::string::npos; });
    return key;
}

bool mayBeThousands(std::string_view before, std::string_view after) {
    before.remove_prefix(before.starts_with('-') || before.starts_with('+') ? 1 : 0);
    return isDigits(before) && before.size() <= 3 && before.front() != '0' && isDigits(after) &&
           after.size() == 3;
}

} // namespace workaday
