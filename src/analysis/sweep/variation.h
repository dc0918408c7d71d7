// One parameter of an experiment, and the values that it takes.
#pragma once

#include "scenario/edit.h"

#include <optional>

namespace workaday {

struct Variation {
    Key key;
    /// Those that are listed, or the steps of a range. Empty for a range with no count.
    std::vector<Value> values;
    std::optional<Range> range;

    /// For sampling, where 0 is the first value or the range's start, and 1 the last or its end.
    Value valueAt(double position) const;
};

/// Reads "KEY=A,B,C", "KEY=FROM:TO" or "KEY=FROM:TO:COUNT". Throws InputError for a key that the scenario
/// lacks, a value that the parameter does not take, or an empty range.
Variation readVariation(const std::string& text, const Scenario& scenario);

/// The key that "KEY" or "KEY=..." begins with, whether or not it is declared. Throws InputError.
Key readKeyOf(const std::string& text);
/// What follows its "=", or nothing.
std::optional<std::string> textAfterKey(const std::string& text);
/// The numbers of "1:2.5:3", or none if it is anything else.
std::vector<double> numbersBetweenColons(std::string_view text);

/// As --set takes it, with no quotes round a word.
std::string plainValue(const Value& value);

} // namespace workaday
