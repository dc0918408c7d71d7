#include "mind/day_curve.h"

#include <algorithm>

namespace workaday {

DayCurve::DayCurve(std::vector<double> values)
    : values_(std::move(values)), sinceMidnight_{0}, greatest_(std::ranges::max(values_)) {
    sinceMidnight_.reserve(values_.size() + 1);
    for (const double value : values_)
        sinceMidnight_.push_back(sinceMidnight_.back() + value / 60);

    double direction = 0;
    for (int minute = 1; minute < kMinutesPerDay; ++minute) {
        const double change = values_[minute] - values_[minute - 1];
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
    const bool isAbove = values_[minute] > level;
    const auto crossing = std::partition_point(values_.begin() + minute, values_.begin() + runEnd,
                                               [&](double value) { return (value > level) == isAbove; });
    return floorTo(from, kDay) + (crossing - values_.begin()) * kMinute;
}

} // namespace workaday
