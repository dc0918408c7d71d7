#include "analysis/sweep/variation.h"

#include "base/csv_syntax.h"
#include "base/error.h"
#include "base/phrase.h"
#include "scenario/statements.h"
#include "scenario/toml_text.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

constexpr double kMostSteps = 100'000;

/// At the marks that are outside quotes and brackets, without the spaces round each part.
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
    for (std::string& part : parts) {
        part.erase(0, part.find_first_not_of(' '));
        part.erase(part.find_last_not_of(' ') + 1);
    }
    return parts;
}

bool isWhole(const Key& key) {
    return parameterOf(key).type == ValueType::Whole;
}

/// To as many decimals as runs.csv holds, so that a row gives its run exactly.
double tidied(double number) {
    return std::round(number * 1e9) / 1e9;
}

std::vector<Value> stepsOf(const Key& key, Range range, double count) {
    if (count < 1)
        throw InputError(say("the range is empty, since its count is {}; use 2 or more", count));
    if (count != std::floor(count) || count > kMostSteps)
        throw InputError(say(
            "the last number of FROM:TO:COUNT is how many values, not a step; use a whole number up to {}",
            kMostSteps));
    if (count == 1 && range.least != range.most)
        throw InputError(
            say("one value cannot reach from {} to {}; use a count of 2 or more", range.least, range.most));
    if (isWhole(key) && count > range.most - range.least + 1)
        throw InputError(say("there are only {} whole numbers from {} to {}; use a smaller count",
                             range.most - range.least + 1, range.least, range.most));
    std::vector<Value> steps;
    for (int step = 0; step < count; ++step) {
        const double number = std::lerp(range.least, range.most, step / std::max(1.0, count - 1));
        steps.emplace_back(isWhole(key) ? std::round(number) : tidied(number));
    }
    return steps;
}

void readRange(Variation& variation, const std::vector<double>& numbers, Scenario& trial) {
    const Range range{numbers[0], numbers[1]};
    const bool isOneValue = numbers.size() == 3 && numbers[2] == 1 && range.least == range.most;
    if (range.least >= range.most && !isOneValue)
        throw InputError(
            say("the range from {} to {} is empty; write the lower end first, and a higher one after it",
                range.least, range.most));
    for (const double end : {range.least, range.most})
        applyEdit(trial, {variation.key, end});
    variation.range = range;
    if (numbers.size() == 3)
        variation.values = stepsOf(variation.key, range, numbers[2]);
}

void readList(Variation& variation, const std::string& list, Scenario& trial) {
    for (const std::string& item : splitAt(',', list)) {
        if (item.empty())
            throw InputError(say("a value is missing; write KEY=A,B,C or KEY=FROM:TO:COUNT"));
        const Statement stated = statementsOfSetting(spellKey(variation.key) + '=' + item, {}).back();
        if (!stated.value || stated.key != variation.key)
            throw InputError(say("cannot be {}; use {}", item, parameterOf(variation.key).expectation()));
        applyEdit(trial, {variation.key, *stated.value});
        if (std::ranges::count(variation.values, *stated.value) > 0)
            throw InputError(say("{} is listed twice; repeats run each value more than once", item));
        variation.values.push_back(*stated.value);
    }
}

} // namespace

Value Variation::valueAt(double position) const {
    const auto indexAmong = [&](double count) { return std::min(std::floor(position * count), count - 1); };
    if (!range)
        return values[static_cast<std::size_t>(indexAmong(static_cast<double>(values.size())))];
    if (isWhole(key))
        return range->least + indexAmong(range->most - range->least + 1);
    // A millionth of the range is fine enough, and easier to read.
    double scale = 1;
    while (scale * (range->most - range->least) < 1e5 && scale < 1e9)
        scale *= 10;
    return std::clamp(std::round(std::lerp(range->least, range->most, position) * scale) / scale,
                      range->least, range->most);
}

Variation readVariation(const std::string& text, const Scenario& scenario) {
    Variation variation{readKeyOf(text)};
    try {
        workaday::valueAt(scenario, variation.key);
        if (variation.key == Key{"seed"})
            throw InputError(
                say("each repeat has a seed of its own, from the scenario's on; set the repeats instead"));
        if (variation.key.front() == "experiment" || variation.key.front() == "fit")
            throw InputError(say("this is no part of a run; vary a parameter of the city or its people"));
        const std::string values = textAfterKey(text).value_or("");
        Scenario trial = scenario;
        if (const std::vector<double> numbers = numbersBetweenColons(values);
            numbers.size() == 2 || numbers.size() == 3)
            readRange(variation, numbers, trial);
        else
            readList(variation, values, trial);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", formatKey(variation.key), error.what()));
    }
    return variation;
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
