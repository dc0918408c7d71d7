#include "base/time.h"

#include "base/error.h"
#include "base/phrase.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <optional>

namespace workaday {
namespace {

void skipSpaces(std::string_view& text) {
    while (text.starts_with(' '))
        text.remove_prefix(1);
}

/// Takes a number within the range off the front of the text.
std::optional<int> takeNumber(std::string_view& text, int least, int most) {
    int number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc() || number < least || number > most)
        return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

std::optional<Time> takeTime(std::string_view& text) {
    const std::optional<int> day = takeNumber(text, 1, kMostDays);
    skipSpaces(text);
    const std::optional<int> hour = takeNumber(text, 0, 23);
    if (!day || !hour || !text.starts_with(':'))
        return std::nullopt;
    text.remove_prefix(1);
    const std::optional<int> minute = takeNumber(text, 0, 59);
    if (!minute)
        return std::nullopt;
    return startOfDay(*day) + *hour * kHour + *minute * kMinute;
}

} // namespace

Duration clockHour(double hour) {
    return std::lround(hour * 60) * kMinute;
}

std::string formatClock(Time time) {
    const auto minutes = timeOfDay(time) / kMinute;
    return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

std::string formatTime(Time time) {
    return fmt::format("{} {}", dayOf(time), formatClock(time));
}

Time parseTime(std::string_view text) {
    std::string_view rest = text;
    skipSpaces(rest);
    const std::optional<Time> time = takeTime(rest);
    skipSpaces(rest);
    if (!time || !rest.empty())
        throw InputError(say("\"{}\" is not a time; write a day from 1 to {} and a clock time from "
                             "00:00 to 23:59, such as \"2 08:30\"",
                             text, kMostDays));
    return *time;
}

} // namespace workaday
