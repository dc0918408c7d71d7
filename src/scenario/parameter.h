// The shape of a parameter's declaration, and the check of a value against it.
#pragma once

#include "scenario/scenario.h"

#include <functional>
#include <variant>

namespace workaday {

/// The parts of a key. An entry's name may itself hold dots, so keys are not kept as one string.
using Key = std::vector<std::string>;

/// A parameter's value. Whole numbers are doubles too: every range fits in 53 bits.
using Value = std::variant<bool, double, std::string, Span, std::vector<std::string>, Knots>;

inline constexpr std::size_t kMostKnots = 48;

enum class ValueType {
    Switch,
    Whole,
    Number,
    Choice,
    Text,
    LongText, ///< Of many lines, and at most as many bytes as its range says.
    Name,     ///< Of an entry of the list that the parameter refers to, or empty.
    Colour,
    Span,      ///< Two numbers in rising order.
    ClockSpan, ///< Two hours of the day, which may wrap past midnight.
    TextList,
    Steps,     ///< A list of texts, each a step of a script.
    CityEdits, ///< A list of texts, each an edit of the city.
    Weekdays,  ///< A list of some of kWeekdays.
    DayCurve,  ///< Knots over the hours from 0 to 24, which wrap round. With none it is 1 all day.
    Curve,     ///< At least one knot, over 0 to 1.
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

/// What the stars of a declared key stand for: the index of an entry, and the name of an entry of another
/// list.
struct Slot {
    std::size_t entry = 0;
    std::string column;
};

struct Field {
    std::function<Value(const Scenario&, const Slot&)> get;
    std::function<void(Scenario&, const Slot&, const Value&)> set;
};

/// A parameter has no effect unless another of the same table has one of these choices.
struct Condition {
    std::string sibling;
    std::vector<std::string> choices;
};

/// Its texts are English; `translated` gives the user's.
struct Parameter {
    /// Dotted, with * for an entry's name: "people.count", "needs.*.growth", "groups.*.growth.*".
    std::string_view key;
    Key parts;
    Field field;
    ValueType type = ValueType::Text;
    Applies applies = Applies::Restart;
    Range range;
    std::string_view unit;
    /// In the order of the field's enumeration.
    std::vector<std::string> choices;
    /// The list whose entries a Name, or the star that ends the key, stands for.
    std::string_view refersTo;
    /// What an empty Name means.
    std::string_view whenEmpty;
    /// A file must state it for a new entry, which also catches a misspelt name of an inherited one.
    bool isRequired = false;
    /// The entry makes no sense without the one that this names, and is deleted with it.
    bool bindsEntry = false;
    Condition condition;
    std::string_view label;
    std::string_view help;

    /// Whether it has a value for each entry of the list that it refers to.
    bool hasColumns() const { return parts.back() == "*"; }
    /// "a whole number from 3 to 32"
    std::string expectation() const;
    bool accepts(const Value& value) const;
};

/// The value as TOML writes it.
std::string formatValue(const Value& value);

/// The same for a file, in which a long list has a line for each text, and a text keeps its lines.
std::string formatValueInLines(const Value& value, std::string_view newline = "\n");

} // namespace workaday
