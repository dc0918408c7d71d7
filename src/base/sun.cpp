#include "base/sun.h"

#include <cmath>
#include <numbers>

namespace workaday {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// The sine of an angle in turns, by its Taylor series: the C library's differs between systems.
double sineOfTurns(double turns) {
    const double angle = (turns - std::round(turns)) * kTurn;
    double term = angle;
    double sum = angle;
    for (int power = 3; power <= 31; power += 2) {
        term *= -angle * angle / (power * (power - 1));
        sum += term;
    }
    return sum;
}

} // namespace

double sunHeight(double hour) {
    return sineOfTurns((hour - 6) / 24);
}

double meanSunHeight(double fromHour, double toHour) {
    const auto integral = [](double hour) { return -sineOfTurns(hour / 24) * 24 / kTurn; };
    return (integral(toHour) - integral(fromHour)) / (toHour - fromHour);
}

} // namespace workaday
