// Events packed for keeping: 16 bytes each, and 16 more for a departure.
#pragma once

#include "record/event.h"
#include "record/shared_log.h"

namespace workaday {

/// Events are numbered from 0 at the start of the run.
class EventLog {
public:
    std::size_t end() const { return events_.end(); }
    Event operator[](std::size_t index) const;

    // For scanning, which need not unpack whole events.
    Time timeOf(std::size_t index) const { return Time(Duration(events_[index].time)); }
    PersonId personOf(std::size_t index) const { return events_[index].person; }
    EventKind kindOf(std::size_t index) const { return static_cast<EventKind>(events_[index].kind); }

    void append(const Event& event);
    /// Earlier events can no longer be read.
    void trimBefore(std::size_t index);
    std::size_t bytes() const { return events_.bytes() + departures_.bytes(); }

private:
    struct Packed {
        std::uint64_t time : 48;
        std::uint64_t kind : 8;
        std::uint64_t activity : 8;
        PersonId person;
        /// The place; for a departure, the low bits of its index in `departures_`.
        std::uint32_t detail;
    };
    struct Departure {
        PlaceId place;
        Walk walk;
    };
    static_assert(sizeof(Packed) == 16 && sizeof(Departure) == 16);

    std::size_t departureIndexOf(const Packed& packed) const;

    SharedLog<Packed, 4096> events_;
    SharedLog<Departure, 2048> departures_;
};

} // namespace workaday
