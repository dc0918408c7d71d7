#include "exchange/hourly_table.h"

#include "exchange/cells.h"
#include "record/details.h"

#include <utility>

namespace workaday {

void HourlyTable::begin(const Outset& outset) {
    open_ = {.from = outset.time};
    for (const PersonId person : outset.situations.ids()) {
        // Those who are outside have no status, and are no part of the shares.
        const Situation& situation = outset.situations[person];
        const bool isOutside = outset.areOutside[person.index()];
        statuses_.add(isOutside ? StatusId() : statusOf(situation));
        if (outset.sample.has(person) && !isOutside)
            ++headCounts_[statuses_[person]];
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
        const StatusId status = statusAfter(event);
        if (!status)
            continue;
        const bool leaves = event.kind == EventKind::MovedOut && reasonIn<Leaving>(event) == Leaving::ByRule;
        const StatusId former = std::exchange(statuses_[event.person], leaves ? StatusId() : status);
        for (const auto& [counted, change] : {std::pair(former, -1), {statuses_[event.person], 1}}) {
            if (counted) {
                headCounts_[counted] += change;
                open_.corrections[counted] -= change * (event.time - open_.from);
            }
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
    const auto spentOn = [&](StatusId status) {
        return headCounts_[status] * length + hour.corrections[status];
    };
    Duration spent(0);
    for (const StatusId status : headCounts_.ids())
        spent += spentOn(status);
    for (const StatusId status : columns_)
        csv_.number(spent > Duration(0) ? countOf(spentOn(status), spent) : 0, kShareDecimals);
    csv_.endRow();
}

} // namespace workaday
