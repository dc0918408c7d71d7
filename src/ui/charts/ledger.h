// What each place took in over a period, and who moved in, in a city with commons.
#pragma once

#include "analysis/period.h"

#include <map>

namespace workaday {

class Ledger {
public:
    struct Entry {
        std::uint64_t patronage = 0;
        std::uint64_t refusals = 0;
        /// In hundredths.
        std::int64_t takings = 0;
    };

    /// It seeks both ends of the period, so make it on a worker. Null if there are no commons by its end.
    static std::shared_ptr<const Ledger> of(const Record& record, Period period);

    const Entry& at(PlaceId place) const { return entries_[place]; }
    /// Of whoever had the number at a time in the period.
    std::uint32_t generationOf(PersonId person, Time time) const;

private:
    IdVector<PlaceId, Entry> entries_;
    /// When each newcomer came, in order. Those from before the period have its start.
    std::map<PersonId, std::vector<Time>> arrivals_;
};

} // namespace workaday
