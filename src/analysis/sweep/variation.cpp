#include "analysis/sweep/variation.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/statements.h"
#include "scenario/toml_text.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

constexpr double kMostSteps = 100'000;

bool isWhole(const Key& key) {
    return parameterOf(key).type == ValueType::Whole;
}

/// That sampling chooses among, or 0 if it can be anything in its range.
double countOfValues(const Variation& variation) {
    if (!variation.range)
        return static_cast<double>(variation.values.size());
    return isWhole(variation.key) ? variation.range->most - variation.range->least + 1 : 0;
}

double indexAmong(double count, double position) {
    return std::min(std::floor(position * count), count - 1);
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
    if (const double count = countOfValues(*this); count > 0) {
        const double index = indexAmong(count, position);
        return range ? Value(range->least + index) : values[static_cast<std::size_t>(index)];
    }
    // A hundred-thousandth of the range is fine enough, and easier to read.
    double scale = 1;
    while (scale * (range->most - range->least) < 1e5 && scale < 1e9)
        scale *= 10;
    return std::clamp(std::round(std::lerp(range->least, range->most, position) * scale) / scale,
                      range->least, range->most);
}

double Variation::positionOfValueAt(double position) const {
    const double count = countOfValues(*this);
    return count > 1 ? indexAmong(count, position) / (count - 1) : position;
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

} // namespace workaday
