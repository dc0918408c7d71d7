#include "scenario/parameter.h"

#include "base/text.h"
#include "base/time.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

constexpr std::size_t kMostTextBytes = 400;
constexpr std::size_t kMostListItems = 200;

bool isShortText(const std::string& text) {
    return text.size() <= kMostTextBytes;
}

bool isColour(const std::string& text) {
    return text.empty() || (text.size() == 7 && text[0] == '#' &&
                            text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos);
}

bool coversSomeTime(Span hours) {
    const Duration from = clockHour(hours.from);
    const Duration to = clockHour(hours.to);
    return from != to && from - to != kDay;
}

std::string quote(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            quoted += {'\\', letter};
        else if (static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f)
            quoted += fmt::format("\\u{:04x}", static_cast<int>(letter));
        else
            quoted += letter;
    }
    return quoted + '"';
}

struct ValueFormatter {
    std::string operator()(bool on) const { return on ? "true" : "false"; }
    std::string operator()(double number) const { return fmt::format("{}", number); }
    std::string operator()(const std::string& text) const { return quote(text); }
    std::string operator()(Span span) const { return fmt::format("[{}, {}]", span.from, span.to); }
    std::string operator()(const std::vector<std::string>& list) const {
        std::vector<std::string> quoted;
        std::ranges::transform(list, std::back_inserter(quoted), quote);
        return fmt::format("[{}]", fmt::join(quoted, ", "));
    }
};

} // namespace

std::string Parameter::expectation() const {
    const std::string within = fmt::format("from {} to {}{}", range.least, range.most,
                                           unit.empty() ? "" : fmt::format(" ({})", unit));
    switch (type) {
    case ValueType::Switch: return "true or false";
    case ValueType::Whole: return "a whole number " + within;
    case ValueType::Number: return "a number " + within;
    case ValueType::Choice: return listAlternatives(choices);
    case ValueType::Text: return fmt::format("text in quotes, of at most {} bytes", kMostTextBytes);
    case ValueType::ActivityName: return "the name of an activity";
    case ValueType::Colour: return "a colour such as \"#19c3e8\"";
    case ValueType::Span: return "[low, high], both " + within;
    case ValueType::ClockSpan: return "two different hours from 0 to 24, such as [6, 16] or [22, 6]";
    case ValueType::TextList:
        return fmt::format("a list of at most {} short texts, such as [\"Gym\", \"Club\"]", kMostListItems);
    }
    return {};
}

bool Parameter::accepts(const Value& value) const {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* span = std::get_if<Span>(&value);
    const auto* list = std::get_if<std::vector<std::string>>(&value);
    const auto inRange = [&](double candidate) {
        return candidate >= range.least && candidate <= range.most;
    };
    const bool spanInRange = span && inRange(span->from) && inRange(span->to);

    switch (type) {
    case ValueType::Switch: return std::holds_alternative<bool>(value);
    case ValueType::Whole: return number && inRange(*number) && *number == std::floor(*number);
    case ValueType::Number: return number && inRange(*number);
    case ValueType::Choice: return text && std::ranges::find(choices, *text) != choices.end();
    case ValueType::Text:
    case ValueType::ActivityName: return text && isShortText(*text);
    case ValueType::Colour: return text && isColour(*text);
    case ValueType::Span: return spanInRange && span->from <= span->to;
    case ValueType::ClockSpan: return spanInRange && coversSomeTime(*span);
    case ValueType::TextList:
        return list && list->size() <= kMostListItems && std::ranges::all_of(*list, isShortText);
    }
    return false;
}

std::string formatValue(const Value& value) {
    return std::visit(ValueFormatter{}, value);
}

} // namespace workaday
