// Sums events into ten-minute bins. The charts and the command line's figures both come from these.
#pragma once

#include "mind/commons.h"
#include "record/event.h"
#include "record/status.h"

#include <optional>
#include <span>

namespace workaday {

inline constexpr Duration kBinLength = 10 * kMinute;

/// What the charts show of the traffic.
struct RoadFigures {
    /// Means over the bin: the vehicles on the road, their speed in metres a second, and the share of their
    /// time that they lost against driving at the limit.
    float underWay = 0;
    float speed = 0;
    float delay = 0;
    /// At its end, away from home.
    std::uint32_t parked = 0;
    /// People who drove off. The rest of the departures were on foot.
    std::uint32_t drives = 0;

    bool operator==(const RoadFigures&) const = default;
};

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
    /// Likewise, in a city with roads.
    RoadFigures roads;
    /// Likewise: the totals at its end, in the order of the commons' tallies.
    std::vector<double> tallies;
    bool operator==(const Bin&) const = default;
};

class Census {
public:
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
