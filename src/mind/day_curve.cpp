#include "mind/day_curve.h"

#include <algorithm>

namespace workaday {

DayCurve::DayCurve(const std::vector<double>& values) : greatest_(std::ranges::max(values)) {
    minutes_.reserve(values.size());
    for (const double value : values) {
        minutes_.push_back({value, overDay_});
        overDay_ += value / 60;
    }

    double direction = 0;
    for (int minute = 1; minute < kMinutesPerDay; ++minute) {
        const double change = values[minute] - values[minute - 1];
        if (change * direction < 0) {
            runEnds_.push_back(minute);
            direction = 0;
        } else if (change != 0) {
            direction = change > 0 ? 1 : -1;
        }
    }
    runEnds_.push_back(kMinutesPerDay);
}

Time DayCurve::sameSideUntil(Time from, double level) const {
    const auto minute = static_cast<int>(timeOfDay(from) / kMinute);
    const int runEnd = *std::ranges::upper_bound(runEnds_, minute);
    const bool isAbove = minutes_[minute].value > level;
    const auto crossing =
        std::partition_point(minutes_.begin() + minute, minutes_.begin() + runEnd,
                             [&](const Minute& later) { return (later.value > level) == isAbove; });
    return floorTo(from, kDay) + (crossing - minutes_.begin()) * kMinute;
}

} // namespace workaday
