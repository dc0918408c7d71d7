#include "citygen/map/tags.h"

#include <algorithm>
#include <charconv>

namespace workaday {
namespace {

constexpr std::string_view kDigits = "0123456789";

void dropSpaces(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
}

/// Takes it, and the spaces round it, off the front of the text. `marks` can stand for the decimal point.
std::optional<double> takeNumber(std::string_view& text, std::string_view marks) {
    dropSpaces(text);
    std::size_t end = std::min(text.size(), text.find_first_not_of(kDigits));
    std::string digits(text.substr(0, end));
    if (end + 1 < text.size() && marks.find(text[end]) != marks.npos &&
        kDigits.find(text[end + 1]) != kDigits.npos) {
        const std::size_t first = end + 1;
        end = std::min(text.size(), text.find_first_not_of(kDigits, first));
        digits.append(".").append(text.substr(first, end - first));
    }
    double number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
        return std::nullopt;
    text.remove_prefix(end);
    dropSpaces(text);
    return number;
}

std::optional<double> within(double number, double least, double most) {
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

} // namespace

void Tags::add(std::string_view key, std::string_view value) {
    text_.append(key).append(1, '\0').append(value).append(1, '\0');
}

std::size_t Tags::count() const {
    return static_cast<std::size_t>(std::ranges::count(text_, '\0')) / 2;
}

std::string_view Tags::operator[](std::string_view key) const {
    for (const char* next = text_.data(); next != text_.data() + text_.size();) {
        const std::string_view its(next);
        const std::string_view value(next + its.size() + 1);
        if (its == key)
            return value;
        next += its.size() + value.size() + 2;
    }
    return {};
}

bool Tags::isAny(std::string_view key, std::initializer_list<std::string_view> values) const {
    return std::ranges::count(values, (*this)[key]) > 0;
}

std::optional<double> metresIn(std::string_view value) {
    constexpr double kFoot = 0.3048;
    const std::optional<double> number = takeNumber(value, ".,");
    if (!number)
        return std::nullopt;
    if (value.starts_with('\'')) {
        value.remove_prefix(1);
        return within((*number + takeNumber(value, ".").value_or(0) / 12) * kFoot, 0, 1000);
    }
    if (value.starts_with("ft") || value.starts_with("feet"))
        return within(*number * kFoot, 0, 1000);
    const bool isMetres = value.empty() || value == "m" || value.starts_with("met") || value.starts_with(';');
    return isMetres ? within(*number, 0, 1000) : std::nullopt;
}

std::optional<double> levelsIn(std::string_view value) {
    for (double most = 0; const std::optional<double> number = takeNumber(value, ".");
         value.remove_prefix(1)) {
        most = std::max(most, *number);
        if (value.empty() || std::string_view(",;-").find(value.front()) == value.npos)
            return within(most, 0, 200);
    }
    return std::nullopt;
}

std::optional<double> speedIn(std::string_view value) {
    constexpr double kMile = 1.609344;
    if (value == "walk" || value.ends_with(":living_street"))
        return 7;
    if (value == "none" || value.ends_with(":motorway"))
        return 120;
    if (value.ends_with(":urban"))
        return 50;
    if (value.ends_with(":rural"))
        return 90;
    if (value.find(":zone") != value.npos)
        value.remove_prefix(std::min(value.size(), value.find_first_of(kDigits)));
    const std::optional<double> number = takeNumber(value, ".,");
    return number ? within(*number * (value.starts_with("mph") ? kMile : 1), 4, 200) : std::nullopt;
}

} // namespace workaday
