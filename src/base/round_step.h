// Steps that read well on an axis.
#pragma once

#include "base/time.h"

#include <cmath>

namespace workaday {

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than a positive number.
inline double roundStepFrom(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= least)
            return factor * power;
    return 10 * power;
}

/// The same for a clock.
constexpr Duration clockStepFrom(Duration least) {
    for (const Duration step :
         {kMinute, 5 * kMinute, 10 * kMinute, 30 * kMinute, kHour, 3 * kHour, 6 * kHour, 12 * kHour})
        if (step >= least)
            return step;
    Duration step = kDay;
    while (step < least)
        step *= 2;
    return step;
}

} // namespace workaday
