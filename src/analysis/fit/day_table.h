// The share of people who do each of some activities, by time of day: a survey's, or a simulation's.
#pragma once

#include "base/time.h"

#include <vector>

namespace workaday {

/// In whole minutes after midnight. `from` is within the day, and `to` at most a day later.
struct DayPart {
    Duration from;
    Duration to;

    bool isInstant() const { return from == to; }
    /// Within the day.
    double middleHour() const { return countOf((from + to) / 2 % kDay, kHour); }
    auto operator<=>(const DayPart&) const = default;
};

struct DayTable {
    struct Column {
        /// An activity's name, or that of travelling or being idle.
        std::string name;
        /// From 0 to 1 for each part, or NaN where it is not known.
        std::vector<double> shares;
    };

    /// In order.
    std::vector<DayPart> times;
    std::vector<Column> columns;
};

/// The mean absolute difference over the target's known cells, in percentage points. Both have the same
/// shape.
double errorOf(const DayTable& simulated, const DayTable& target);

/// "07:00" or "07:00-07:15"
std::string formatDayPart(DayPart part);

/// As CSV with plain line ends, which readTarget reads.
std::string writeTarget(const DayTable& table);

} // namespace workaday
