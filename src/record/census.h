// Sums events into ten-minute bins. The charts and the command line's figures both come from these.
#pragma once

#include "mind/commons.h"
#include "record/event.h"
#include "record/status.h"

#include <optional>
#include <span>

namespace workaday {

inline constexpr Duration kBinLength = 10 * kMinute;

struct Bin {
    /// Bins end on the clock's ten minutes, so the first of a run can be shorter than the rest.
    Time from;
    Time to;
    std::uint32_t events = 0;
    std::uint32_t departures = 0;
    /// The mean share of people with each status.
    PerStatus<float> shares;
    /// The mean of each need at its end. Events do not give these; only a recorded run fills them in.
    PerNeed<float> meanNeeds;
    /// Likewise, in a city with commons.
    Mood mood;
    bool operator==(const Bin&) const = default;
};

class Census {
public:
    /// Everyone starts idle.
    Census(std::size_t people, Time start);
    /// Goes on from the end of a bin, or from the start of the run.
    Census(std::span<const Situation> situations, Time time);

    /// Counts the events up to a time, which must not pass the end of a bin. Returns the bin if it ends then.
    std::optional<Bin> count(std::span<const Event> events, Time until);

private:
    void move(const Event& event, StatusId status);
    Bin closeBin(Time end);

    IdVector<PersonId, StatusId> statuses_;
    PerStatus<std::int64_t> headCounts_;
    /// What to add to head count × the bin's length, for those who came or went during it.
    PerStatus<Duration> corrections_;
    Bin open_;
};

} // namespace workaday
