// One parameter of an experiment, and the values that it takes.
#pragma once

#include "scenario/edit.h"
#include "scenario/setting_text.h"

#include <optional>

namespace workaday {

struct Variation {
    Key key;
    /// Those that are listed, or the steps of a range. Empty for a range with no count.
    std::vector<Value> values;
    std::optional<Range> range;

    /// For sampling, where 0 is the first value or the range's start, and 1 the last or its end.
    Value valueAt(double position) const;
    /// Where that value lies, if there are only some: its index over the last one's.
    double positionOfValueAt(double position) const;
};

/// Reads "KEY=A,B,C", "KEY=FROM:TO" or "KEY=FROM:TO:COUNT". Throws InputError for a key that the scenario
/// lacks, a value that the parameter does not take, or an empty range.
Variation readVariation(const std::string& text, const Scenario& scenario);

} // namespace workaday
