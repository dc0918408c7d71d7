// The shape of a parameter's declaration, and the check of a value against it.
#pragma once

#include "scenario/scenario.h"

#include <functional>
#include <variant>

namespace workaday {

/// A parameter's value. Whole numbers are doubles too: every range fits in 53 bits.
using Value = std::variant<bool, double, std::string, Span, std::vector<std::string>>;

enum class ValueType {
    Switch,
    Whole,
    Number,
    Choice,
    Text,
    ActivityName,
    Colour,
    Span,      ///< Two numbers in rising order.
    ClockSpan, ///< Two hours of the day, which may wrap past midnight.
    TextList,
};

/// What a change does to a running city, from the least to the most.
enum class Applies {
    Drawing, ///< Changes the picture and no outcome.
    Live,    ///< An input of the run: the clock and the people stay.
    Restart,
};

struct Range {
    double least = 0;
    double most = 0;
};

/// Reads and writes a parameter's field. `entry` is the index of the need, activity or the like.
struct Field {
    std::function<Value(const Scenario&, std::size_t entry)> get;
    std::function<void(Scenario&, std::size_t entry, const Value&)> set;
};

struct Parameter {
    /// Dotted, with * for an entry's name: "people.count", "needs.*.growth".
    std::string_view key;
    Field field;
    ValueType type;
    Applies applies;
    Range range;
    std::string_view unit;
    /// In the order of the field's enumeration.
    std::vector<std::string> choices;
    std::string_view help;

    /// "a whole number from 3 to 32"
    std::string expectation() const;
    bool accepts(const Value& value) const;
};

/// The value as TOML writes it.
std::string formatValue(const Value& value);

} // namespace workaday
