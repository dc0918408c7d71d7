#include "record/event_page.h"

namespace workaday {

Event EventPage::operator[](std::size_t index) const {
    const Packed& packed = events_[index - first_];
    Event event{
        timeOf(index), packed.person, PlaceId(packed.detail), ActivityId(packed.activity), kindOf(index), {}};
    if (event.kind == EventKind::Departed) {
        event.place = departures_[packed.detail].place;
        event.walk = departures_[packed.detail].walk;
    } else if (event.kind > EventKind::Idle) {
        event.place = details_[packed.detail].departure.place;
        event.walk = details_[packed.detail].departure.walk;
        event.detail = details_[packed.detail].detail;
    }
    return event;
}

void EventPage::append(const Event& event) {
    constexpr std::uint64_t kTimeMask = (std::uint64_t{1} << 48) - 1;
    std::size_t detail = event.place.index();
    if (event.kind == EventKind::Departed) {
        detail = departures_.size();
        departures_.push_back({event.place, event.walk});
    } else if (event.kind > EventKind::Idle) {
        detail = details_.size();
        details_.push_back({{event.place, event.walk}, event.detail});
    }
    events_.push_back({static_cast<std::uint64_t>(event.time.time_since_epoch().count()) & kTimeMask,
                       static_cast<std::uint8_t>(event.kind),
                       static_cast<std::uint8_t>(event.activity.index()), event.person,
                       static_cast<std::uint32_t>(detail)});
}

} // namespace workaday
