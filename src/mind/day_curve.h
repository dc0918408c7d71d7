// A quantity that repeats every day and is constant over each minute, with its exact integral.
#pragma once

#include "base/time.h"

#include <vector>

namespace workaday {

class DayCurve {
public:
    /// One value for each minute of the day.
    explicit DayCurve(std::vector<double> values);

    /// The integral, in value × hours.
    double between(Time from, Time to) const {
        return (dayOf(to) - dayOf(from)) * sinceMidnight_.back() + sinceMidnight(to) - sinceMidnight(from);
    }

    double greatest() const { return greatest_; }

    /// A later time, on the same day or at its end, up to which the curve does not cross the level.
    Time sameSideUntil(Time from, double level) const;

private:
    double sinceMidnight(Time time) const {
        const Duration elapsed = timeOfDay(time);
        const auto minute = static_cast<std::size_t>(elapsed / kMinute);
        return sinceMidnight_[minute] + values_[minute] * countOf(elapsed % kMinute, kHour);
    }

    std::vector<double> values_;
    /// The integral up to the start of each minute, and then over the whole day.
    std::vector<double> sinceMidnight_;
    /// The minutes at which runs of the curve end. Within a run it only rises or only falls.
    std::vector<int> runEnds_;
    double greatest_;
};

} // namespace workaday
