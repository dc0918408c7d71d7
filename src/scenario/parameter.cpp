#include "scenario/parameter.h"

#include "base/phrase.h"
#include "base/text.h"
#include "base/time.h"
#include "scenario/city_edit.h"
#include "scenario/statements.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace workaday {
namespace {

constexpr std::size_t kMostTextBytes = 400;
constexpr std::size_t kMostListItems = 200;

bool isShortText(const std::string& text) {
    return text.size() <= kMostTextBytes;
}

bool isWeekday(const std::string& text) {
    return std::ranges::count(kWeekdays, text) > 0;
}

bool isColour(const std::string& text) {
    return text.empty() || (text.size() == 7 && text[0] == '#' &&
                            text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos);
}

bool isCurve(const Knots& knots, double lastX, Range range) {
    const auto isInside = [&](Knot knot) {
        return knot.x >= 0 && knot.x <= lastX && knot.y >= range.least && knot.y <= range.most;
    };
    return knots.size() <= kMostKnots && std::ranges::all_of(knots, isInside) &&
           std::ranges::adjacent_find(knots, std::greater_equal(), &Knot::x) == knots.end();
}

/// Whether a line of it would be refused, with its key and a comment beside it.
bool hasTooManyDots(std::string_view text) {
    std::ptrdiff_t dots = 0;
    return std::ranges::any_of(text, [&](char letter) {
        dots = letter == '\n' ? 0 : dots + (letter == '.' ? 1 : 0);
        return dots > kMostDotsInLine / 2;
    });
}

/// As it stands between TOML's double quotes.
std::string escaped(char letter, bool escapesDots = false) {
    if (letter == '"' || letter == '\\')
        return {'\\', letter};
    if (static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f || (letter == '.' && escapesDots))
        return fmt::format("\\u{:04x}", static_cast<int>(letter));
    return {letter};
}

std::string quote(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text)
        quoted += escaped(letter);
    return quoted + '"';
}

/// For a text that the literal form cannot hold. In one line it could have more dots than are read.
std::string escapeInLines(const std::string& text, std::string_view newline) {
    std::string quoted = R"(""")" + std::string(newline);
    const bool escapesDots = hasTooManyDots(text);
    for (const char letter : text)
        quoted += letter == '\n' ? std::string(newline) : escaped(letter, escapesDots);
    return quoted + R"(""")";
}

/// Nothing if it is one line, or if TOML's literal form cannot hold it.
std::optional<std::string> quoteInLines(const std::string& text, std::string_view newline) {
    const auto isControl = [](unsigned char letter) {
        return (letter < 0x20 && letter != '\n' && letter != '\t') || letter == 0x7f;
    };
    if (text.find('\n') == std::string::npos || text.find("'''") != std::string::npos ||
        text.ends_with('\'') || std::ranges::any_of(text, isControl))
        return std::nullopt;
    std::string quoted = "'''" + std::string(newline);
    for (const char& letter : text)
        quoted += letter == '\n' ? newline : std::string_view(&letter, 1);
    return quoted + "'''";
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
    std::string operator()(const Knots& knots) const {
        std::vector<std::string> pairs;
        for (const Knot knot : knots)
            pairs.push_back((*this)(Span{knot.x, knot.y}));
        return fmt::format("[{}]", fmt::join(pairs, ", "));
    }
};

} // namespace

std::string Parameter::expectation() const {
    const std::string most =
        fmt::format("{}", range.most) + (unit.empty() ? "" : " (" + translated(unit) + ')');
    switch (type) {
    case ValueType::Switch: return say("true or false");
    case ValueType::Whole: return say("a whole number from {} to {}", range.least, most);
    case ValueType::Number: return say("a number from {} to {}", range.least, most);
    case ValueType::Choice: return listAlternatives(choices);
    case ValueType::Text: return say("text in quotes, of at most {} bytes", kMostTextBytes);
    case ValueType::LongText: return say("text between ''' and ''', of at most {} bytes", range.most);
    case ValueType::Name: return say("a name from [{}], or \"\" for {}", refersTo, translated(whenEmpty));
    case ValueType::Colour: return say("a colour such as \"#19c3e8\"");
    case ValueType::Span: return say("[low, high], both from {} to {}", range.least, most);
    case ValueType::ClockSpan: return say("two different hours from 0 to 24, such as [6, 16] or [22, 6]");
    case ValueType::TextList:
        return say("a list of at most {} short texts, such as [\"Gym\", \"Club\"]", kMostListItems);
    case ValueType::Steps:
        return say("a list of at most {} steps, such as [\"go job\", \"do work\"]", kMostListItems);
    case ValueType::CityEdits:
        return say("a list of at most {} edits, such as [\"close street at 20,40\"]", kMostCityEdits);
    case ValueType::Weekdays:
        return say("a list of days from \"mon\" to \"sun\", such as [\"sat\", \"sun\"]");
    case ValueType::DayCurve:
        return say(
            "at most {} pairs of a rising hour and a factor from {} to {}, such as [[6, 0.5], [18, 1.5]]",
            kMostKnots, range.least, most);
    case ValueType::Curve:
        return say(
            "1 to {} pairs of a rising input and a result, all from 0 to 1, such as [[0, 0], [0.5, 1]]",
            kMostKnots);
    }
    return {};
}

bool Parameter::accepts(const Value& value) const {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* span = std::get_if<Span>(&value);
    const auto* list = std::get_if<std::vector<std::string>>(&value);
    const auto* knots = std::get_if<Knots>(&value);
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
    case ValueType::Name: return text && isShortText(*text);
    case ValueType::LongText: return text && static_cast<double>(text->size()) <= range.most;
    case ValueType::Colour: return text && isColour(*text);
    case ValueType::Span: return spanInRange && span->from <= span->to;
    case ValueType::ClockSpan: return spanInRange && coversSomeTime(*span);
    case ValueType::Weekdays:
        return list && list->size() <= kWeekdays.size() && std::ranges::all_of(*list, isWeekday);
    case ValueType::CityEdits:
        return list && list->size() <= kMostCityEdits && std::ranges::all_of(*list, isShortText);
    case ValueType::Steps:
    case ValueType::TextList:
        return list && list->size() <= kMostListItems && std::ranges::all_of(*list, isShortText);
    case ValueType::DayCurve: return knots && isCurve(*knots, 24, range);
    case ValueType::Curve: return knots && !knots->empty() && isCurve(*knots, 1, range);
    }
    return false;
}

std::string formatValue(const Value& value) {
    return std::visit(ValueFormatter{}, value);
}

std::string formatValueInLines(const Value& value, std::string_view newline) {
    constexpr std::size_t kLongestLine = 120;
    std::string text = formatValue(value);
    if (const auto* lines = std::get_if<std::string>(&value)) {
        if (hasTooManyDots(*lines))
            return escapeInLines(*lines, newline);
        const bool needsLines = text.size() > kLongestLine && lines->find('\n') != std::string::npos;
        return quoteInLines(*lines, newline).value_or(needsLines ? escapeInLines(*lines, newline) : text);
    }
    const auto* list = std::get_if<std::vector<std::string>>(&value);
    if (!list || text.size() <= kLongestLine)
        return text;
    text = "[";
    for (const std::string& item : *list)
        text += fmt::format("{}    {},", newline, quote(item));
    return fmt::format("{}{}]", text, newline);
}

} // namespace workaday
