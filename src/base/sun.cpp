#include "base/sun.h"

#include "base/portable_math.h"

#include <numbers>

namespace workaday {

double sunHeight(double hour) {
    return sineOfTurns((hour - 6) / 24);
}

double meanSunHeight(double fromHour, double toHour) {
    const auto integral = [](double hour) { return -sineOfTurns(hour / 24) * 24 / (2 * std::numbers::pi); };
    return (integral(toHour) - integral(fromHour)) / (toHour - fromHour);
}

} // namespace workaday
