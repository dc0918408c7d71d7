#include "mind/need_dynamics.h"

#include "base/sun.h"

#include <algorithm>

namespace workaday {
namespace {

DayCurve shapeOf(const Need& need) {
    const Duration opens = clockHour(need.hours.from);
    const Duration closes = clockHour(need.hours.to);
    std::vector<double> values;
    for (int minute = 0; minute < kMinutesPerDay; ++minute) {
        const Duration now = minute * kMinute;
        const bool grows = opens < closes ? now >= opens && now < closes : now >= opens || now < closes;
        const double sun = need.bodyClock == 0 ? 0 : meanSunHeight(minute / 60.0, (minute + 1) / 60.0);
        values.push_back(grows ? std::max(0.0, 1 - need.bodyClock * sun) : 0);
    }
    return DayCurve(std::move(values));
}

double clampLevel(double level) {
    return std::clamp(level, 0.0, 1.0);
}

} // namespace

NeedDynamics::NeedDynamics(const Need& need)
    : isEnabled_(need.enabled), growth_(need.growth), relief_(need.relief), shape_(shapeOf(need)) {}

double NeedDynamics::levelAt(Time to, Time from, double level, Conditions conditions) const {
    if (!isEnabled_)
        return 0;
    const Rates rates{growth_ * conditions.growthFactor, conditions.isRelieved ? relief_ : 0};
    const bool movesOneWay = rates.relief == 0 || rates.relief >= rates.growth * shape_.greatest();
    if (movesOneWay)
        return clampLevel(level + change(from, to, rates));

    // A whole day maps a level x to clamp(x + drift, f(0), f(1)), so any number of days costs three.
    if (const std::int64_t days = (to - from) / kDay; days > 3) {
        const auto afterOneDay = [&](double start) { return followTurns(from + kDay, from, start, rates); };
        const double laterDrift = static_cast<double>(days - 1) * change(from, from + kDay, rates);
        level = std::min(std::max(afterOneDay(level) + laterDrift, afterOneDay(0)), afterOneDay(1));
        from += days * kDay;
    }
    return followTurns(to, from, level, rates);
}

double NeedDynamics::change(Time from, Time to, Rates rates) const {
    return rates.growth * shape_.between(from, to) - rates.relief * countOf(to - from, kHour);
}

/// Clamping once is exact while the net rate keeps its sign, so this steps from one change of sign to the
/// next.
double NeedDynamics::followTurns(Time to, Time from, double level, Rates rates) const {
    while (from < to) {
        const Time turn = std::min(to, shape_.sameSideUntil(from, rates.relief / rates.growth));
        level = clampLevel(level + change(from, turn, rates));
        from = turn;
    }
    return level;
}

} // namespace workaday
