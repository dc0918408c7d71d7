#include "ui/panels/controls/day_sheet.h"

#include "scenario/program.h"
#include "ui/document/colours.h"
#include "ui/document/wording.h"
#include "ui/panels/controls/span_shift.h"

#include <QLocale>

namespace workaday {
namespace {

ActivityId offeredBy(const Scenario& scenario, PlaceRole role) {
    const auto kind = std::ranges::find(scenario.placeKinds, role, &PlaceKind::role);
    return kind == scenario.placeKinds.end() ? ActivityId() : findNamed(scenario.activities, kind->activity);
}

/// That of the first visit. One that names none is taken to be for what such a place offers.
ActivityId activityOf(const Scenario& scenario, const Program& program) {
    for (const Task& task : program) {
        if (task.kind != Task::Kind::Visit || !task.stays)
            continue;
        if (task.activity)
            return task.activity;
        switch (task.where) {
        case Task::Where::Home: return offeredBy(scenario, PlaceRole::Home);
        case Task::Where::Job: return offeredBy(scenario, PlaceRole::Workplace);
        case Task::Where::Gate: return offeredBy(scenario, PlaceRole::Gate);
        case Task::Where::Target: return task.back ? program[*task.back].activity : ActivityId();
        case Task::Where::Here: break;
        }
    }
    return {};
}

QColor colourOfEntry(const Scenario& scenario, const auto& entry) {
    const ScriptId script = findNamed(scenario.scripts, entry.script);
    const ActivityId activity = script ? activityOf(scenario, compile(scenario, script))
                                       : findNamed(scenario.activities, entry.activity);
    return colourOf(activity ? statusOf(activity) : kIdleStatus, scenario);
}

QString clockAt(int minute) {
    return Wording::clock(Time(minute * kMinute));
}

} // namespace

DaySheet DaySheet::of(const Scenario& scenario, const std::string& schedule, int day) {
    DaySheet sheet;
    sheet.areGapsFree = scenario.schedules[findNamed(scenario.schedules, schedule)].gaps == Gap::Needs;
    for (const ScheduleSpan& span : scenario.spans) {
        if (span.schedule != schedule)
            continue;
        for (const int start : startsOf(span)) {
            const int from =
                (start - (day - 1) * kMinutesPerDay + kMinutesPerWeek) % kMinutesPerWeek - kMinutesPerDay;
            const int to = from + minutesIn(span);
            if (to > 0 && from < kMinutesPerDay)
                sheet.bars.push_back({{"spans", span.name},
                                      from,
                                      to,
                                      span.isFree ? QColor() : colourOfEntry(scenario, span),
                                      QString::fromStdString(span.name),
                                      tr("%1–%2").arg(clockAt(start), clockAt(start + minutesIn(span)))});
        }
    }
    for (const OneOff& oneOff : scenario.oneOffs) {
        if (oneOff.schedule != schedule ||
            std::ranges::count(oneOff.days, kWeekdays[static_cast<std::size_t>(day)]) == 0)
            continue;
        const int at = minuteOf(oneOff.at);
        const QString percent = QLocale().toString(100 * oneOff.chance, 'g', 3);
        sheet.pins.push_back({{"one_offs", oneOff.name},
                              at,
                              at,
                              colourOfEntry(scenario, oneOff),
                              tr("%1 % %2").arg(percent, QString::fromStdString(oneOff.name)),
                              clockAt(at)});
    }
    std::ranges::stable_sort(sheet.bars, {}, &Item::from);
    std::ranges::stable_sort(sheet.pins, {}, &Item::from);
    return sheet;
}

} // namespace workaday
