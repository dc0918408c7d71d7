#include "mind/need_dynamics.h"

#include "base/sun.h"
#include "mind/curves.h"
#include "mind/daily_hours.h"

namespace workaday {
namespace {

DayCurve shapeOf(const Need& need, Duration shift) {
    const DailyHours hours(need.hours);
    std::vector<double> values;
    values.reserve(kMinutesPerDay);
    for (int clockMinute = 0; clockMinute < kMinutesPerDay; ++clockMinute) {
        const Duration now = shiftedTimeOfDay(Time(clockMinute * kMinute), shift);
        const double minute = countOf(now, kMinute);
        const double sun = need.bodyClock == 0 ? 0 : meanSunHeight(minute / 60, (minute + 1) / 60);
        const double drawn = valueAtHour(need.growthCurve, (minute + 0.5) / 60);
        values.push_back(hours.contain(Time(now)) ? std::max(0.0, 1 - need.bodyClock * sun) * drawn : 0);
    }
    return DayCurve(values);
}

Span rangeOf(const Need& need) {
    return {0, need.enabled ? 1.0 : 0.0};
}

} // namespace

NeedDynamics::NeedDynamics(const Need& need, Duration shift)
    : range_(rangeOf(need)), growth_(need.growth),
      shape_(std::make_shared<const DayCurve>(shapeOf(need, shift))) {}

bool NeedDynamics::haveSameShape(const Need& one, const Need& other) {
    return one.hours == other.hours && one.bodyClock == other.bodyClock &&
           one.growthCurve == other.growthCurve;
}

NeedDynamics NeedDynamics::withRatesOf(const Need& need, double growthFactor) const {
    NeedDynamics changed = *this;
    changed.range_ = rangeOf(need);
    changed.growth_ = need.growth * growthFactor;
    return changed;
}

/// A whole day maps a level x to clamp(x + drift, f(0), f(1)), so any number of days costs three.
double NeedDynamics::levelAfterTurns(const Interval& interval, double level, Rates rates) const {
    if (range_.to == 0)
        return 0;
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
        const Time turn = std::min(to, shape_->sameSideUntil(from, rates.relief / rates.growth));
        level = clampLevel(level + change({from, turn}, rates));
        from = turn;
    }
    return level;
}

} // namespace workaday
