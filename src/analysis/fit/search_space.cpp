#include "analysis/fit/search_space.h"

#include "base/error.h"
#include "base/portable_math.h"
#include "mind/curves.h"
#include "scenario/validation.h"

#include <cmath>
#include <span>

namespace workaday {
namespace {

/// A threshold says when people begin, to the hour. Growth adds up, so its detail would be lost.
int hoursBetweenKnots(const Key& key) {
    return key.back() == "threshold_curve" ? 1 : 2;
}

double positionOf(double number, Range bounds) {
    const double within = std::clamp(number, bounds.least, bounds.most);
    return std::clamp(bounds.least > 0
                          ? logarithm(within / bounds.least) / logarithm(bounds.most / bounds.least)
                          : (within - bounds.least) / (bounds.most - bounds.least),
                      0.0, 1.0);
}

double numberAt(double position, Range bounds) {
    const double exact = bounds.least > 0
                             ? bounds.least * exponential(position * logarithm(bounds.most / bounds.least))
                             : std::lerp(bounds.least, bounds.most, position);
    const double yardstick =
        std::min(bounds.most - bounds.least, bounds.least > 0 ? 2 * exact : bounds.most - bounds.least);
    double scale = 1;
    while (scale * yardstick < 200 && scale < 1e15)
        scale *= 10;
    return std::clamp(std::round(exact * scale) / scale + 0.0, bounds.least,
                      bounds.most); // + 0.0 makes −0 into 0
}

std::vector<double> numbersOf(const Value& value, const Key& key) {
    if (const auto* span = std::get_if<Span>(&value))
        return {span->from, span->to};
    if (const auto* number = std::get_if<double>(&value))
        return {*number};
    std::vector<double> numbers;
    for (int hour = 0; hour < 24; hour += hoursBetweenKnots(key))
        numbers.push_back(valueAtHour(std::get<Knots>(value), hour));
    return numbers;
}

/// It takes its axes off the front.
Value takeValue(const Freedom& freedom, std::span<const double>& axes) {
    const auto take = [&] {
        const double number = numberAt(axes.front(), freedom.bounds);
        axes = axes.subspan(1);
        return number;
    };
    switch (parameterOf(freedom.key).type) {
    case ValueType::Whole: return std::round(take());
    case ValueType::Span:
    case ValueType::ClockSpan: return Span{take(), take()};
    case ValueType::DayCurve: break;
    default: return take();
    }
    Knots knots;
    for (int hour = 0; hour < 24; hour += hoursBetweenKnots(freedom.key))
        knots.push_back({static_cast<double>(hour), take()});
    return knots;
}

} // namespace

SearchSpace::SearchSpace(Scenario scenario, std::vector<Freedom> freedoms)
    : scenario_(std::move(scenario)), freedoms_(std::move(freedoms)) {
    for (const Freedom& freedom : freedoms_) {
        const Value value = valueAt(scenario_, freedom.key);
        const std::vector<double> numbers = numbersOf(value, freedom.key);
        const std::size_t first = start_.size();
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            start_.push_back(positionOf(numbers[index], freedom.bounds));
            holdsScenario_ &= numbers[index] >= freedom.bounds.least && numbers[index] <= freedom.bounds.most;
            const bool isWhole = parameterOf(freedom.key).type == ValueType::Whole;
            leastReaches_.push_back(isWhole ? positionOf(freedom.bounds.least + 1, freedom.bounds) / 2 : 0);
            if (std::holds_alternative<Knots>(value))
                neighbours_.emplace_back(first + index, first + (index + 1) % numbers.size());
        }
    }
}

std::optional<Scenario> SearchSpace::scenarioAt(const Position& position) const {
    Scenario scenario = scenario_;
    std::span<const double> axes = position;
    try {
        for (const Freedom& freedom : freedoms_)
            applyEdit(scenario, {freedom.key, takeValue(freedom, axes)});
    } catch (const InputError&) {
        return std::nullopt; // such as a span whose ends have crossed
    }
    return findProblem(scenario) ? std::nullopt : std::optional(std::move(scenario));
}

} // namespace workaday
