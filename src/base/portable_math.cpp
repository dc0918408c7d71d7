#include "base/portable_math.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace workaday {

// Each is a series over a short range, to which the argument is brought by exact steps.

double sineOfTurns(double turns) {
    const double angle = (turns - std::round(turns)) * (2 * std::numbers::pi);
    double term = angle;
    double sum = angle;
    for (int power = 3; power <= 31; power += 2) {
        term *= -angle * angle / (power * (power - 1));
        sum += term;
    }
    return sum;
}

double exponential(double power) {
    power = std::clamp(power, -700.0, 700.0);
    const double doublings = std::round(power * std::numbers::log2e);
    const double rest = power - doublings * std::numbers::ln2;
    double sum = 1;
    for (int order = 13; order > 0; --order)
        sum = 1 + sum * rest * (1.0 / order);
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double number) {
    int doublings = 0;
    const double mantissa = std::frexp(number, &doublings) * std::numbers::sqrt2;
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int order = 19; order > 0; order -= 2)
        sum = 1.0 / order + sum * ratio * ratio;
    return 2 * ratio * sum + (doublings - 0.5) * std::numbers::ln2;
}

double raised(double base, double exponent) {
    if (base == 0)
        return 0;
    if (exponent != std::floor(exponent) || exponent > 16)
        return exponential(exponent * logarithm(base));
    double product = 1;
    for (int factors = static_cast<int>(exponent); factors > 0; --factors)
        product *= base;
    return product;
}

} // namespace workaday
