// A run of consecutive events, packed for keeping: 16 bytes each, 16 more for a departure, and 24 more
// for those that only a city with commons has.
#pragma once

#include "record/event.h"

namespace workaday {

/// It is indexed by the events' numbers in the run.
class EventPage {
public:
    static constexpr std::size_t kCapacity = 16'384;

    explicit EventPage(std::size_t first = 0) : first_(first) {}

    std::size_t first() const { return first_; }
    std::size_t end() const { return first_ + size(); }
    std::size_t size() const { return events_.size(); }
    bool holds(std::size_t index) const { return index - first_ < size(); }
    std::size_t bytes() const {
        return events_.size() * sizeof(Packed) + departures_.size() * sizeof(Departure) +
               details_.size() * sizeof(Detailed);
    }

    Event operator[](std::size_t index) const;
    // For scanning, which need not unpack whole events.
    Time timeOf(std::size_t index) const { return Time(Duration(events_[index - first_].time)); }
    PersonId personOf(std::size_t index) const { return events_[index - first_].person; }
    EventKind kindOf(std::size_t index) const { return static_cast<EventKind>(events_[index - first_].kind); }

    void append(const Event& event);

private:
    struct Packed {
        std::uint64_t time : 48;
        std::uint64_t kind : 8;
        std::uint64_t activity : 8;
        PersonId person;
        /// The place; or an index into `departures_` or `details_`.
        std::uint32_t detail;
    };
    struct Departure {
        PlaceId place;
        Walk walk;
    };
    struct Detailed {
        Departure departure;
        std::uint64_t detail;
    };
    static_assert(sizeof(Packed) == 16 && sizeof(Departure) == 16);

    std::size_t first_;
    std::vector<Packed> events_;
    std::vector<Departure> departures_;
    std::vector<Detailed> details_;
};

} // namespace workaday
