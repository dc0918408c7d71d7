#include "mind/need_dynamics.h"

#include "base/sun.h"

namespace workaday {
namespace {

DayCurve shapeOf(const Need& need) {
    const Duration opens = clockHour(need.hours.from);
    const Duration closes = clockHour(need.hours.to);
    std::vector<double> values;
    values.reserve(kMinutesPerDay);
    for (int minute = 0; minute < kMinutesPerDay; ++minute) {
        const Duration now = minute * kMinute;
        const bool grows = opens < closes ? now >= opens && now < closes : now >= opens || now < closes;
        const double sun = need.bodyClock == 0 ? 0 : meanSunHeight(minute / 60.0, (minute + 1) / 60.0);
        values.push_back(grows ? std::max(0.0, 1 - need.bodyClock * sun) : 0);
    }
    return DayCurve(std::move(values));
}

} // namespace

NeedDynamics::NeedDynamics(const Need& need)
    : isEnabled_(need.enabled), growth_(need.growth), relief_(need.relief), shape_(shapeOf(need)) {}

/// A whole day maps a level x to clamp(x + drift, f(0), f(1)), so any number of days costs three.
double NeedDynamics::levelAfterTurns(const Interval& interval, double level, Rates rates) const {
    Time from = interval.from();
    if (const std::int64_t days = (interval.to() - from) / kDay; days > 3) {
        const auto afterOneDay = [&](double start) { return followTurns(from, from + kDay, start, rates); };
        const double laterDrift = static_cast<double>(days - 1) * change({from, from + kDay}, rates);
        level = std::min(std::max(afterOneDay(level) + laterDrift, afterOneDay(0)), afterOneDay(1));
        from += days * kDay;
    }
    return followTurns(from, interval.to(), level, rates);
}

/// Clamping once is exact while the net rate keeps its sign, so this steps from one change of sign to the
/// next.
double NeedDynamics::followTurns(Time from, Time to, double level, Rates rates) const {
    while (from < to) {
        const Time turn = std::min(to, shape_.sameSideUntil(from, rates.relief / rates.growth));
        level = clampLevel(level + change({from, turn}, rates));
        from = turn;
    }
    return level;
}

} // namespace workaday
