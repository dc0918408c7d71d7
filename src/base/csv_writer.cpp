#include "base/csv_writer.h"

#include "base/ascii.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace workaday {
namespace {

constexpr std::size_t kBytesHeld = 64 << 10;
constexpr std::array<std::int64_t, 10> kPowersOfTen{
    1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000, 1'000'000'000};

/// Spaces are skipped because some spreadsheets trim them, and apostrophes so that a reader can tell the
/// added one from a name's own.
bool looksLikeFormula(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" '"), text.size()));
    if (text.empty())
        return false;
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return std::string_view("=+-@\t\r\n").find(text.front()) != std::string_view::npos;
    // The minus sign, and the full-width signs that East Asian spreadsheets accept.
    constexpr std::array<std::string_view, 5> kSigns{"−", "＝", "＋", "－", "＠"};
    return std::ranges::any_of(kSigns, [&](std::string_view sign) { return text.starts_with(sign); });
}

/// A file may be opened with another separator than its own, so each of them is quoted.
bool needsQuotes(std::string_view text, char separator) {
    return std::ranges::any_of(text, [separator](char byte) {
        return byte == '"' || byte == '\r' || byte == '\n' || byte == '\t' ||
               (separator != '\t' && (byte == ',' || byte == ';'));
    });
}

void appendWhole(std::string& text, std::int64_t number) {
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
}

} // namespace

CsvWriter::CsvWriter(CsvDialect dialect, Output output)
    : dialect_(dialect), output_(std::move(output)), held_(dialect.hasByteOrderMark ? "\xEF\xBB\xBF" : "") {}

void CsvWriter::header(const std::vector<std::string>& names) {
    std::set<std::string> taken;
    for (const std::string& name : names)
        taken.insert(foldedCase(name));
    std::set<std::string> written;
    for (const std::string& name : names) {
        std::string distinct = name;
        if (!written.insert(foldedCase(name)).second)
            for (int count = 2; !taken.insert(foldedCase(distinct)).second; ++count)
                distinct = fmt::format("{}_{}", name, count);
        text(distinct);
    }
    endRow();
    --rowCount_;
}

CsvWriter& CsvWriter::text(std::string_view text) {
    beginCell();
    const std::string_view guard = looksLikeFormula(text) ? "'" : "";
    if (!needsQuotes(text, dialect_.separator)) {
        held_.append(guard).append(text);
        return *this;
    }
    held_.append(1, '"').append(guard);
    for (const char byte : text)
        held_.append(byte == '"' ? 2 : 1, byte);
    held_ += '"';
    return *this;
}

CsvWriter& CsvWriter::whole(std::int64_t number) {
    beginCell();
    appendWhole(held_, number);
    return *this;
}

CsvWriter& CsvWriter::number(double number, int decimals) {
    beginCell();
    if (!std::isfinite(number))
        return *this;
    // A double holds no more digits than this anyway.
    constexpr double kMostUnits = 1e18;
    const auto unitsAt = [&](int places) {
        return std::abs(number) * static_cast<double>(kPowersOfTen.at(places));
    };
    while (decimals > 0 && unitsAt(decimals) >= kMostUnits)
        --decimals;
    if (unitsAt(decimals) >= kMostUnits) {
        held_ += fmt::format("{:.0f}", number);
        return *this;
    }

    const std::int64_t units = std::llround(unitsAt(decimals));
    const std::int64_t one = kPowersOfTen[decimals];
    if (number < 0 && units != 0)
        held_ += '-';
    appendWhole(held_, units / one);
    if (units % one != 0) {
        // The leading 1 keeps the fraction's leading zeros, and makes way for the mark.
        const std::size_t mark = held_.size();
        appendWhole(held_, one + units % one);
        held_[mark] = dialect_.decimalMark;
        held_.resize(held_.find_last_not_of('0') + 1);
    }
    return *this;
}

CsvWriter& CsvWriter::blank() {
    beginCell();
    return *this;
}

void CsvWriter::endRow() {
    held_ += "\r\n";
    isRowEmpty_ = true;
    ++rowCount_;
    if (held_.size() >= kBytesHeld)
        flush();
}

void CsvWriter::flush() {
    output_(held_);
    held_.clear();
}

void CsvWriter::beginCell() {
    if (!std::exchange(isRowEmpty_, false))
        held_ += dialect_.separator;
}

} // namespace workaday
