#include "sim/agenda.h"

#include <utility>

namespace workaday {
namespace {

/// Nearly two days. A wake-up further off stays in its slot until the ring has come round often enough.
constexpr std::size_t kRingSize = 16'384;

} // namespace

Agenda::Agenda(std::size_t people) : entries_(people), ring_(kRingSize) {}

void Agenda::add(PersonId person, Time time) {
    entries_[person] = {time, std::exchange(firstIn(time), person)};
}

void Agenda::takeDue(Time windowStart, std::vector<PersonId>& due) {
    due.clear();
    for (PersonId* link = &firstIn(windowStart); *link;) {
        Entry& entry = entries_[*link];
        if (entry.time < windowStart + kWindow)
            due.push_back(std::exchange(*link, entry.next));
        else
            link = &entry.next;
    }
}

PersonId& Agenda::firstIn(Time time) {
    return ring_[static_cast<std::size_t>(time.time_since_epoch() / kWindow) % kRingSize];
}

} // namespace workaday
