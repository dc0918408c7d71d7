#include "exchange/hourly_table.h"

#include "analysis/day_figures.h"
#include "exchange/cells.h"

#include <utility>

namespace workaday {

void HourlyTable::begin(const Outset& outset) {
    open_ = {.from = outset.time};
    for (const PersonId person : outset.situations.ids()) {
        statuses_.add(statusOf(outset.situations[person]));
        if (outset.sample.has(person)) {
            ++headCounts_[statuses_[person]];
            ++people_;
        }
    }
    columns_ = statusesOf(outset.world->scenario());
    std::vector<std::string> names{"day", "hour", "start_seconds", "end_seconds", "events", "departures"};
    for (const StatusId status : columns_)
        names.emplace_back(nameOf(status, outset.world->scenario()));
    csv_.header(names);
}

void HourlyTable::add(std::span<const Event> events) {
    for (const Event& event : events) {
        closeHoursUpTo(event.time);
        ++open_.events;
        open_.departures += event.kind == EventKind::Departed ? 1 : 0;
        if (const StatusId status = statusAfter(event)) {
            const StatusId former = std::exchange(statuses_[event.person], status);
            --headCounts_[former];
            ++headCounts_[status];
            open_.corrections[former] += event.time - open_.from;
            open_.corrections[status] -= event.time - open_.from;
        }
    }
}

void HourlyTable::end(Time time) {
    closeHoursUpTo(time);
    if (time > open_.from)
        closeHour(time);
}

void HourlyTable::closeHoursUpTo(Time time) {
    while (floorTo(open_.from, kHour) + kHour <= time)
        closeHour(floorTo(open_.from, kHour) + kHour);
}

void HourlyTable::closeHour(Time end) {
    const Hour hour = std::exchange(open_, {.from = end});
    const Duration length = end - hour.from;
    csv_.whole(dayOf(hour.from)).whole(timeOfDay(hour.from) / kHour);
    writeSeconds(csv_, hour.from);
    writeSeconds(csv_, end);
    csv_.whole(hour.events).whole(hour.departures);
    for (const StatusId status : columns_) {
        const double meanCount = countOf(headCounts_[status] * length + hour.corrections[status], length);
        csv_.number(perPerson(meanCount, people_), kShareDecimals);
    }
    csv_.endRow();
}

} // namespace workaday
