#include "record/bookmark.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace workaday {

bool Bookmark::listMovers(const Record& record, const Moment& moment) {
    const std::optional<std::size_t> before = std::exchange(eventsRead_, moment.eventCount());
    // An edit changes legs without any event.
    if (std::exchange(city_, moment.world().cities().now) != moment.world().cities().now || !before)
        return false;
    const auto [first, end] = std::minmax(*before, *eventsRead_);
    if (first < record.firstEvent() || end - first > moment.world().population().size() / 2)
        return false;
    movers_.clear();
    try {
        for (std::size_t index = first; index < end; ++index)
            if (const PersonId person = record.events().personOf(index);
                person && (movers_.empty() || movers_.back() != person))
                movers_.push_back(person);
    } catch (const std::runtime_error&) {
        return false; // the events' file cannot be read, but the moment is enough
    }
    return true;
}

} // namespace workaday
