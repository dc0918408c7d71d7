#include "record/census.h"

#include "base/prefetch.h"
#include "record/details.h"
#include "record/outsiders.h"

#include <utility>

namespace workaday {

/// The absent are taken to be outside, and have no status.
Census::Census(std::span<const Situation> situations, Time time) : open_{.from = time} {
    for (const Situation& situation : situations) {
        const StatusId status = situation.leg == Leg::Absent ? StatusId() : statusOf(situation);
        statuses_.add(status);
        if (status)
            ++headCounts_[status];
    }
}

Census censusOf(const People& people, Time time) {
    std::vector<Situation> situations(people.situations().begin(), people.situations().end());
    for (const PersonId person : IdRange<PersonId>(situations.size()))
        if (situations[person.index()].leg == Leg::Absent && !isOutside(people, person))
            situations[person.index()].leg = Leg::Idle; // as those who have moved out count
    return {situations, time};
}

std::optional<Bin> Census::count(std::span<const Event> events, Time until) {
    open_.events += static_cast<std::uint32_t>(events.size());
    constexpr std::size_t kLookAhead = 16;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (index + kLookAhead < events.size() && events[index + kLookAhead].person)
            prefetch(&statuses_[events[index + kLookAhead].person]);
        const Event& event = events[index];
        open_.departures += event.kind == EventKind::Departed ? 1 : 0;
        if (event.kind == EventKind::MovedOut && reasonIn<Leaving>(event) == Leaving::ByRule)
            move(event, {});
        else if (const StatusId status = statusAfter(event))
            move(event, status);
    }
    if (until != floorTo(until, kBinLength))
        return std::nullopt;
    return closeBin(until);
}

void Census::move(const Event& event, StatusId status) {
    if (const StatusId former = std::exchange(statuses_[event.person], status)) {
        --headCounts_[former];
        corrections_[former] += event.time - open_.from;
    }
    if (status) {
        ++headCounts_[status];
        corrections_[status] -= event.time - open_.from;
    }
}

Bin Census::closeBin(Time end) {
    Bin bin = std::exchange(open_, {.from = end});
    bin.to = end;
    const Duration length = bin.to - bin.from;
    const auto spentOn = [&](StatusId status) { return headCounts_[status] * length + corrections_[status]; };
    Duration spent(0);
    for (const StatusId status : bin.shares.ids())
        spent += spentOn(status);
    if (spent > Duration(0))
        for (const StatusId status : bin.shares.ids())
            bin.shares[status] = static_cast<float>(countOf(spentOn(status), spent));
    corrections_ = {};
    return bin;
}

} // namespace workaday
