// A part of every day, which may wrap past midnight: a place's opening hours, or those in which a need grows.
#pragma once

#include "base/time.h"
#include "scenario/entries.h"

namespace workaday {

inline constexpr Time kNever = Time::max();

/// The time of day for someone whose day runs later by `shift`, which is within a day either way.
constexpr Duration shiftedTimeOfDay(Time time, Duration shift) {
    return timeOfDay(time + kDay - shift);
}

class DailyHours {
public:
    explicit DailyHours(Span hours) : opens_(clockHour(hours.from)), length_(lengthOf(hours)) {}

    Duration length() const { return length_; }
    bool isAllDay() const { return length_ == kDay; }
    bool contain(Time time) const { return isAllDay() || shiftedTimeOfDay(time, opens_) < length_; }
    /// For a time within them.
    Time closeAfter(Time time) const {
        return isAllDay() ? kNever : time - shiftedTimeOfDay(time, opens_) + length_;
    }
    /// For a time outside them.
    Time openAfter(Time time) const { return time - shiftedTimeOfDay(time, opens_) + kDay; }

    bool operator==(const DailyHours&) const = default;

private:
    Duration opens_;
    Duration length_;
};

} // namespace workaday
