#include "ui/panels/experiment/starting_values.h"

#include "analysis/sweep/variation.h"
#include "scenario/toml_text.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

constexpr double kSteps = 5;

/// From half of it to half as much again.
std::string rangeRound(double value, const Parameter& parameter) {
    const bool isWhole = parameter.type == ValueType::Whole;
    const Range& allowed = parameter.range;
    const double fromNothing = isWhole ? kSteps - 1 : std::min(1.0, (allowed.most - allowed.least) / 2);
    const double reach = std::max(value == 0 ? fromNothing : std::abs(value) / 2, isWhole ? 1.0 : 0.0);
    const auto tidy = [&](double end) {
        return std::clamp(isWhole ? std::round(end) : std::round(end * 1e6) / 1e6, allowed.least,
                          allowed.most);
    };
    const double from = tidy(value - reach);
    const double to = tidy(value + reach);
    const double count = isWhole ? std::min(kSteps, to - from + 1) : kSteps;
    return from < to ? formatValue(from) + ':' + formatValue(to) + ':' + formatValue(count)
                     : formatValue(value);
}

std::vector<std::string> choicesOf(const Scenario& scenario, const Key& key) {
    const Parameter& parameter = parameterOf(key);
    if (parameter.key == "options.*.choice")
        return std::get<std::vector<std::string>>(valueAt(scenario, {key[0], key[1], "choices"}));
    return parameter.type == ValueType::Name ? findCollection(parameter.refersTo)->names(scenario)
                                             : parameter.choices;
}

/// In quotes if it holds a mark that would split a list.
std::string itemOf(const Value& value) {
    const std::string plain = plainValue(value);
    return plain.find_first_of(",:[]'\"") == std::string::npos ? plain : formatValue(value);
}

std::string startingValuesOf(const Scenario& scenario, const Key& key) {
    const Value value = valueAt(scenario, key);
    if (std::holds_alternative<bool>(value))
        return "true, false";
    if (const auto* number = std::get_if<double>(&value))
        return rangeRound(*number, parameterOf(key));
    std::string list;
    for (const std::string& choice : choicesOf(scenario, key))
        list += (list.empty() ? "" : ", ") + itemOf(choice);
    return list.empty() ? itemOf(value) : list;
}

} // namespace

bool canBeVaried(const Key& key) {
    return key != Key{"seed"} && key.front() != "experiment" && key.front() != "fit";
}

std::string startingVariationOf(const Scenario& scenario, const Key& key) {
    return spellKey(key) + '=' + startingValuesOf(scenario, key);
}

} // namespace workaday
