// The arithmetic of dragging a schedule's spans about a week, in whole minutes from Monday's 00:00.
#pragma once

#include "scenario/edit.h"

namespace workaday {

inline constexpr int kSnapMinutes = 5;
inline constexpr int kMinutesPerWeek = 7 * kMinutesPerDay;

/// From 0 to 1439.
int minuteOf(double hour);
/// As a field would read the clock time, so that both write the same number.
double hourOf(int minute);
int minutesIn(const ScheduleSpan& span);
/// One for each of its days.
std::vector<int> startsOf(const ScheduleSpan& span);

enum class Grip { Whole, Start, End };

/// One drag of a span, reckoned from the schedule as it was when the drag began.
class SpanShift {
public:
    /// An end that takes its neighbours moves every end that it touches, on whichever day.
    SpanShift(const Scenario& scenario, const std::string& span, Grip grip, bool takesNeighbours);

    /// Snapped to the clock, and stopped at the next span. The keys are the same for any number of minutes.
    std::vector<Edit> editsFor(double minutes) const;

private:
    struct Member {
        ScheduleSpan span;
        bool movesStart = false;
        bool movesEnd = false;
    };

    void takeNeighbours();
    void findLimits();

    /// The one that is held comes first.
    std::vector<Member> members_;
    int heldMinute_ = 0;
    int least_ = -kMinutesPerDay;
    int most_ = kMinutesPerDay;
};

/// Gives the span up to an hour of its schedule's first gap at or after the minute, on each day that has it
/// free. Throws InputError if there is no gap.
void placeInGap(const Scenario& scenario, ScheduleSpan& span, int minute);

} // namespace workaday
