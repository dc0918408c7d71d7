#include "record/census.h"

#include "base/prefetch.h"

#include <utility>

namespace workaday {

Census::Census(std::size_t people, Time start) : statuses_(people, kIdleStatus), open_{.from = start} {
    headCounts_[kIdleStatus] = static_cast<std::int64_t>(people);
}

Census::Census(std::span<const Situation> situations, Time time) : open_{.from = time} {
    for (const Situation& situation : situations)
        ++headCounts_[statuses_[statuses_.add(statusOf(situation))]];
}

std::optional<Bin> Census::count(std::span<const Event> events, Time until) {
    open_.events += static_cast<std::uint32_t>(events.size());
    constexpr std::size_t kLookAhead = 16;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (index + kLookAhead < events.size() && events[index + kLookAhead].person)
            prefetch(&statuses_[events[index + kLookAhead].person]);
        const Event& event = events[index];
        open_.departures += event.kind == EventKind::Departed ? 1 : 0;
        if (const StatusId status = statusAfter(event))
            move(event, status);
    }
    if (until != floorTo(until, kBinLength))
        return std::nullopt;
    return closeBin(until);
}

void Census::move(const Event& event, StatusId status) {
    const StatusId former = std::exchange(statuses_[event.person], status);
    --headCounts_[former];
    ++headCounts_[status];
    corrections_[former] += event.time - open_.from;
    corrections_[status] -= event.time - open_.from;
}

Bin Census::closeBin(Time end) {
    Bin bin = std::exchange(open_, {.from = end});
    bin.to = end;
    const Duration length = bin.to - bin.from;
    if (!statuses_.empty())
        for (const StatusId status : bin.shares.ids())
            bin.shares[status] =
                static_cast<float>(countOf(headCounts_[status] * length + corrections_[status],
                                           length * static_cast<std::int64_t>(statuses_.size())));
    corrections_ = {};
    return bin;
}

} // namespace workaday
