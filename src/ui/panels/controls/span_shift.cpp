#include "ui/panels/controls/span_shift.h"

#include "base/error.h"
#include "base/phrase.h"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace workaday {
namespace {

int wrapped(int minute, int period) {
    return (minute % period + period) % period;
}

/// From an end of the one to the next start of the other.
int roomBetween(const ScheduleSpan& earlier, const ScheduleSpan& later) {
    int room = kMinutesPerWeek;
    for (const int start : startsOf(earlier))
        for (const int next : startsOf(later))
            room = std::min(room, wrapped(next - start - minutesIn(earlier), kMinutesPerWeek));
    return room;
}

Span hoursOf(int from, int to) {
    return {hourOf(wrapped(from, kMinutesPerDay)), hourOf(wrapped(to - 1, kMinutesPerDay) + 1)};
}

/// A span's days are those on which it begins, so they follow a start that crosses midnight.
DayList daysAfterShift(const ScheduleSpan& span, int minutes) {
    const int start = minuteOf(span.hours.from) + minutes;
    if (start >= 0 && start < kMinutesPerDay)
        return span.days;
    std::bitset<kWeekdays.size()> isOn;
    for (const int former : startsOf(span))
        isOn.set(static_cast<std::size_t>(wrapped(former + minutes, kMinutesPerWeek) / kMinutesPerDay));
    DayList days;
    for (std::size_t day = 0; day < kWeekdays.size(); ++day)
        if (isOn[day])
            days.emplace_back(kWeekdays[day]);
    return days;
}

} // namespace

int minuteOf(double hour) {
    return static_cast<int>(clockHour(hour) % kDay / kMinute);
}

double hourOf(int minute) {
    return std::ceil(minute * 1e6 / 60) / 1e6;
}

int minutesIn(const ScheduleSpan& span) {
    return static_cast<int>(lengthOf(span.hours) / kMinute);
}

std::vector<int> startsOf(const ScheduleSpan& span) {
    std::vector<int> starts;
    for (std::size_t day = 0; day < kWeekdays.size(); ++day)
        if (std::ranges::count(span.days, kWeekdays[day]) > 0)
            starts.push_back(static_cast<int>(day) * kMinutesPerDay + minuteOf(span.hours.from));
    return starts;
}

SpanShift::SpanShift(const Scenario& scenario, const std::string& span, Grip grip, bool takesNeighbours) {
    const ScheduleSpan& held = scenario.spans[findNamed(scenario.spans, span)];
    heldMinute_ = minuteOf(grip == Grip::End ? held.hours.to : held.hours.from);
    members_.push_back({held, grip != Grip::End, grip != Grip::Start});
    for (const ScheduleSpan& other : scenario.spans)
        if (&other != &held && other.schedule == held.schedule)
            members_.push_back({other});
    if (takesNeighbours && grip != Grip::Whole)
        takeNeighbours();
    findLimits();
}

void SpanShift::takeNeighbours() {
    for (bool hasGrown = true; std::exchange(hasGrown, false);)
        for (Member& earlier : members_)
            for (Member& later : members_)
                if (earlier.movesEnd != later.movesStart && roomBetween(earlier.span, later.span) == 0)
                    hasGrown = earlier.movesEnd = later.movesStart = true;
}

void SpanShift::findLimits() {
    for (const Member& member : members_) {
        const int canShrink = std::max(0, minutesIn(member.span) - kSnapMinutes);
        // Hours that begin and end at one time are not valid, so only 0 to 24 is a whole day.
        const int canGrow = std::max(0, kMinutesPerDay - kSnapMinutes - minutesIn(member.span));
        if (member.movesStart && member.movesEnd && minutesIn(member.span) == kMinutesPerDay)
            least_ = most_ = 0;
        if (member.movesStart != member.movesEnd) {
            least_ = std::max(least_, member.movesEnd ? -canShrink : -canGrow);
            most_ = std::min(most_, member.movesEnd ? canGrow : canShrink);
        }
        for (const Member& later : members_) {
            if (member.movesEnd && !later.movesStart)
                most_ = std::min(most_, roomBetween(member.span, later.span));
            else if (!member.movesEnd && later.movesStart)
                least_ = std::max(least_, -roomBetween(member.span, later.span));
        }
    }
}

std::vector<Edit> SpanShift::editsFor(double minutes) const {
    const int snapped = static_cast<int>(std::lround((heldMinute_ + minutes) / kSnapMinutes)) * kSnapMinutes;
    const int shift = std::clamp(snapped - heldMinute_, least_, most_);
    std::vector<Edit> edits;
    for (const auto& [span, movesStart, movesEnd] : members_) {
        if (!movesStart && !movesEnd)
            continue;
        const int from = minuteOf(span.hours.from);
        const Span hours =
            hoursOf(from + (movesStart ? shift : 0), from + minutesIn(span) + (movesEnd ? shift : 0));
        edits.emplace_back(Key{"spans", span.name, "hours"}).value = shift == 0 ? span.hours : hours;
        edits.emplace_back(Key{"spans", span.name, "days"}).value =
            daysAfterShift(span, movesStart ? shift : 0);
    }
    return edits;
}

void placeInGap(const Scenario& scenario, ScheduleSpan& span, int minute) {
    constexpr int kLength = 60;
    constexpr int kRoundStart = 30;
    std::bitset<kMinutesPerWeek> taken;
    const auto at = [&](int when) { return taken[static_cast<std::size_t>(wrapped(when, kMinutesPerWeek))]; };
    for (const ScheduleSpan& other : scenario.spans)
        if (&other != &span && other.schedule == span.schedule)
            for (const int start : startsOf(other))
                for (int when = start, end = start + minutesIn(other); when < end; ++when)
                    at(when) = true;
    if (taken.all())
        throw InputError(say("the spans of \"{}\" fill the whole week; shorten one first", span.schedule));
    const auto roomFrom = [&](int start) {
        int room = 0;
        while (room < kLength && !at(start + room))
            ++room;
        return room;
    };

    while (at(minute))
        ++minute;
    while (minute % kRoundStart != 0 && !at(minute - 1))
        --minute;
    const int length = roomFrom(minute);
    span.hours = hoursOf(minute, minute + length);
    span.days.clear();
    for (std::size_t day = 0; day < kWeekdays.size(); ++day)
        if (roomFrom(static_cast<int>(day) * kMinutesPerDay + minute % kMinutesPerDay) >= length)
            span.days.emplace_back(kWeekdays[day]);
}

} // namespace workaday
