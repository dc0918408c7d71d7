#include "scenario/setting_text.h"

#include "base/ascii.h"
#include "base/csv_syntax.h"
#include "base/error.h"
#include "base/phrase.h"
#include "scenario/statements.h"

namespace workaday {

std::vector<std::string> splitAt(char mark, std::string_view text) {
    std::vector<std::string> parts(1);
    char quote = 0;
    int depth = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (letter == mark && quote == 0 && depth == 0) {
            parts.emplace_back();
            continue;
        }
        parts.back() += letter;
        if (quote == '"' && letter == '\\' && index + 1 < text.size())
            parts.back() += text[++index];
        else if (quote != 0)
            quote = letter == quote ? '\0' : quote;
        else if (letter == '"' || letter == '\'')
            quote = letter;
        else
            depth += (letter == '[' ? 1 : 0) - (letter == ']' ? 1 : 0);
    }
    for (std::string& part : parts)
        part = std::string(withoutSpaces(part, " "));
    return parts;
}

Key readKeyOf(const std::string& text) {
    const std::string key = splitAt('=', text).front();
    try {
        return statementsOfSetting(key + "=0", {}).back().key;
    } catch (const InputError&) {
        throw InputError(say("\"{}\" is no key; write one such as people.count", key));
    }
}

std::optional<std::string> textAfterKey(const std::string& text) {
    const std::vector<std::string> parts = splitAt('=', text);
    if (parts.size() == 1)
        return std::nullopt;
    return text.substr(text.find('=', text.find(parts.front()) + parts.front().size()) + 1);
}

std::vector<double> numbersBetweenColons(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string& part : splitAt(':', text)) {
        const std::optional<double> number = parseCsvNumber(part);
        if (!number || part.find(',') != std::string::npos)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::string plainValue(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    const bool isWord =
        text && !text->empty() && statementsOfSetting("key=" + *text, {}).back().value == value;
    return isWord ? *text : formatValue(value);
}

} // namespace workaday
