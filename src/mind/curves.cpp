#include "mind/curves.h"

#include "base/portable_math.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

/// With these, an exponent of 1 makes each shape fill the square.
constexpr double kLogisticSteepness = 10;
constexpr double kNormalNarrowness = 30;
/// Keeps the logit finite.
constexpr double kLogitMargin = 1e-9;

double alongLine(Knot from, Knot to, double x) {
    return to.x == from.x ? to.y : from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

double shapeAt(CurveKind kind, double exponent, double x) {
    switch (kind) {
    case CurveKind::Polynomial: return raised(std::abs(x), exponent);
    case CurveKind::Logistic: return 1 / (1 + exponential(-kLogisticSteepness * exponent * (x - 0.5)));
    case CurveKind::Logit: {
        const double share = std::clamp(x, kLogitMargin, 1 - kLogitMargin);
        return 0.5 + logarithm(share / (1 - share)) / (kLogisticSteepness * exponent);
    }
    case CurveKind::Normal: return exponential(-kNormalNarrowness * exponent * (x - 0.5) * (x - 0.5));
    case CurveKind::Sine: return 0.5 + 0.5 * sineOfTurns(exponent * x);
    case CurveKind::Linear:
    case CurveKind::Points: break;
    }
    return x;
}

} // namespace

double valueBetween(const Knots& knots, double x) {
    const auto next = std::ranges::upper_bound(knots, x, {}, &Knot::x);
    if (next == knots.begin() || next == knots.end())
        return next == knots.begin() ? knots.front().y : knots.back().y;
    return alongLine(*std::prev(next), *next, x);
}

double valueAtHour(const Knots& knots, double hour) {
    if (knots.empty())
        return 1;
    if (hour >= knots.front().x && hour <= knots.back().x)
        return valueBetween(knots, hour);
    return alongLine(knots.back(), {knots.front().x + 24, knots.front().y},
                     hour < knots.front().x ? hour + 24 : hour);
}

double respond(const Consideration& consideration, double input) {
    if (consideration.curve == CurveKind::Points)
        return valueBetween(consideration.points, input);
    const double shape = shapeAt(consideration.curve, consideration.exponent, input - consideration.xShift);
    return std::clamp(consideration.slope * shape + consideration.yShift, 0.0, 1.0);
}

} // namespace workaday
