// Simulated time: whole milliseconds since the midnight that begins day 1.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace workaday {

using Duration = std::chrono::duration<std::int64_t, std::milli>;

struct CityClock {
    using duration = Duration;
};
using Time = std::chrono::time_point<CityClock, Duration>;

inline constexpr Duration kSecond = std::chrono::seconds(1);
inline constexpr Duration kMinute = std::chrono::minutes(1);
inline constexpr Duration kHour = std::chrono::hours(1);
inline constexpr Duration kDay = std::chrono::hours(24);
inline constexpr int kMinutesPerDay = 1440;
inline constexpr int kMostDays = 100'000;

/// A duration as a number of units: `countOf(walk, kMinute)`.
constexpr double countOf(Duration duration, Duration unit) {
    return static_cast<double>(duration.count()) / static_cast<double>(unit.count());
}

/// A number of units as a duration, cut to whole milliseconds.
constexpr Duration durationOf(double count, Duration unit) {
    return Duration(static_cast<std::int64_t>(count * static_cast<double>(unit.count())));
}

/// An hour of the clock, such as 16.5, as the nearest whole minute after midnight.
Duration clockHour(double hour);

constexpr Time floorTo(Time time, Duration step) {
    return time - time.time_since_epoch() % step;
}
constexpr Time ceilTo(Time time, Duration step) {
    return floorTo(time + step - Duration(1), step);
}

constexpr Time startOfDay(int day) {
    return Time((day - 1) * kDay);
}
constexpr int dayOf(Time time) {
    return static_cast<int>(time.time_since_epoch() / kDay) + 1;
}
constexpr Duration timeOfDay(Time time) {
    return time.time_since_epoch() % kDay;
}

/// "08:05"
std::string formatClock(Time time);
/// "2 08:05", which parseTime reads.
std::string formatTime(Time time);
/// Reads "DAY HH:MM". Throws InputError.
Time parseTime(std::string_view text);

} // namespace workaday
