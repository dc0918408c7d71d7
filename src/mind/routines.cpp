#include "mind/routines.h"

#include "base/hash.h"

#include <algorithm>

namespace workaday {
namespace {

/// What spans and one-offs have in common.
Routines::Entry entryFor(const auto& stated, std::size_t index, double hour, const Scenario& scenario) {
    Routines::Entry entry{.index = static_cast<std::uint8_t>(index),
                          .key = hashName(stated.name),
                          .start = clockHour(hour) % kDay,
                          .spread = durationOf(stated.spread, kMinute)};
    for (std::size_t day = 0; day < kWeekdays.size(); ++day)
        entry.days[day] = std::ranges::count(stated.days, kWeekdays[day]) > 0;
    if (const ScriptId script = findNamed(scenario.scripts, stated.script))
        entry.program = compile(scenario, script);
    else
        entry.activity = findNamed(scenario.activities, stated.activity);
    return entry;
}

/// Each line is a span up to the next.
std::vector<Routines::Entry> spansOfTimetable(const Scenario& scenario) {
    std::vector<Routines::Entry> spans;
    for (const Appointment& line : scenario.timetable)
        spans.push_back({.index = static_cast<std::uint8_t>(spans.size()),
                         .start = clockHour(line.at) % kDay,
                         .activity = findNamed(scenario.activities, line.activity)});
    std::ranges::sort(spans, {}, &Routines::Entry::start);
    for (std::size_t index = 0; index < spans.size(); ++index)
        spans[index].length =
            (index + 1 < spans.size() ? spans[index + 1].start : spans.front().start + kDay) -
            spans[index].start;
    return spans;
}

} // namespace

Routines::Routines(const Scenario& scenario) : timetable_{.spans = spansOfTimetable(scenario)} {
    for (const Schedule& schedule : scenario.schedules)
        weeks_.add({.areGapsFree = schedule.gaps == Gap::Needs});
    for (const SpanId id : scenario.spans.ids()) {
        const ScheduleSpan& span = scenario.spans[id];
        Entry entry = entryFor(span, id.index(), span.hours.from, scenario);
        entry.length = lengthOf(span.hours);
        entry.isFree = span.isFree;
        if (span.isFree) {
            entry.program.clear();
            entry.activity = {};
        }
        if (const ScheduleId schedule = findNamed(scenario.schedules, span.schedule))
            weeks_[schedule].spans.push_back(std::move(entry));
    }
    for (const OneOffId id : scenario.oneOffs.ids()) {
        const OneOff& oneOff = scenario.oneOffs[id];
        Entry& entry = oneOffs_[oneOffs_.add(entryFor(oneOff, id.index(), oneOff.at, scenario))];
        entry.length = durationOf(oneOff.lasts, kMinute);
        entry.chance = oneOff.chance;
        if (entry.activity)
            entry.program = errandFor(entry.activity);
        if (const ScheduleId schedule = findNamed(scenario.schedules, oneOff.schedule))
            weeks_[schedule].oneOffs.push_back(id);
    }
}

} // namespace workaday
