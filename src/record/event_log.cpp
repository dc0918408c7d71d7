#include "record/event_log.h"

namespace workaday {

Event EventLog::operator[](std::size_t index) const {
    const Packed& packed = events_[index];
    Event event{
        timeOf(index), packed.person, PlaceId(packed.detail), ActivityId(packed.activity), kindOf(index), {}};
    if (event.kind == EventKind::Departed) {
        const Departure& departure = departures_[departureIndexOf(packed)];
        event.place = departure.place;
        event.walk = departure.walk;
    }
    return event;
}

void EventLog::append(const Event& event) {
    constexpr std::uint64_t kTimeMask = (std::uint64_t{1} << 48) - 1;
    std::size_t detail = event.place.index();
    if (event.kind == EventKind::Departed) {
        detail = departures_.end();
        departures_.append({event.place, event.walk});
    }
    events_.append({static_cast<std::uint64_t>(event.time.time_since_epoch().count()) & kTimeMask,
                    static_cast<std::uint8_t>(event.kind), static_cast<std::uint8_t>(event.activity.index()),
                    event.person, static_cast<std::uint32_t>(detail)});
}

void EventLog::trimBefore(std::size_t index) {
    std::size_t departure = index;
    while (departure < end() && kindOf(departure) != EventKind::Departed)
        ++departure;
    departures_.trimBefore(departure < end() ? departureIndexOf(events_[departure]) : departures_.end());
    events_.trimBefore(index);
}

/// Far fewer than 2³² departures are held at once, so the low bits tell which one is meant.
std::size_t EventLog::departureIndexOf(const Packed& packed) const {
    return departures_.begin() + (packed.detail - static_cast<std::uint32_t>(departures_.begin()));
}

} // namespace workaday
