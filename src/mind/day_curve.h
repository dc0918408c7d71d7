// A quantity that repeats every day and is constant over each minute, with its exact integral.
#pragma once

#include "base/time.h"

#include <vector>

namespace workaday {

/// A stretch of time, located in the day once so that any number of curves can be integrated over it.
class Interval {
public:
    Interval(Time from, Time to)
        : from_(from), to_(to), start_(locate(from)), end_(locate(to)), hours_(countOf(to - from, kHour)) {}

    void endAt(Time to) {
        to_ = to;
        end_ = locate(to);
        hours_ = countOf(to - from_, kHour);
    }

    Time from() const { return from_; }
    Time to() const { return to_; }
    double hours() const { return hours_; }

    struct Position {
        double day;
        std::size_t minute;
        double hoursIntoMinute;
    };

    static Position locate(Time time) {
        const auto milliseconds = static_cast<std::uint64_t>(time.time_since_epoch().count());
        const auto minutes = static_cast<std::uint32_t>(milliseconds / kMinute.count());
        const auto rest = static_cast<std::uint32_t>(milliseconds % kMinute.count());
        const std::uint32_t day = minutes / kMinutesPerDay;
        return {static_cast<double>(day), minutes % kMinutesPerDay, rest * (1.0 / kHour.count())};
    }

private:
    friend class DayCurve;

    Time from_;
    Time to_;
    Position start_;
    Position end_;
    double hours_;
};

class DayCurve {
public:
    static constexpr std::size_t kBytes = 2 * sizeof(double) * kMinutesPerDay;

    /// One value for each minute of the day.
    explicit DayCurve(const std::vector<double>& values);

    /// The integral, in value × hours.
    double over(const Interval& interval) const {
        return (interval.end_.day - interval.start_.day) * overDay_ + sinceMidnight(interval.end_) -
               sinceMidnight(interval.start_);
    }

    /// The integral since the clock began. Differences of these round worse than `over`.
    double upTo(const Interval::Position& position) const {
        return position.day * overDay_ + sinceMidnight(position);
    }

    double at(Time time) const { return minutes_[Interval::locate(time).minute].value; }
    double greatest() const { return greatest_; }

    /// A later time, on the same day or at its end, up to which the curve does not cross the level.
    Time sameSideUntil(Time from, double level) const;

private:
    struct Minute {
        double value;
        /// The integral up to its start.
        double sinceMidnight;
    };

    double sinceMidnight(const Interval::Position& position) const {
        const Minute& minute = minutes_[position.minute];
        return minute.sinceMidnight + minute.value * position.hoursIntoMinute;
    }

    std::vector<Minute> minutes_;
    double overDay_ = 0;
    /// The minutes at which runs of the curve end. Within a run it only rises or only falls.
    std::vector<int> runEnds_;
    double greatest_;
};

} // namespace workaday
