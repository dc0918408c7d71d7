#include "record/attendance.h"

namespace workaday {

Attendance::Attendance(const Record& record, const Moment& moment)
    : entries_(moment.world().population().size()), attendees_(moment.world().city().places.size()),
      cellsPerPlace_(moment.world().scenario().activities.size() + 1),
      counts_(attendees_.size() * cellsPerPlace_), heading_(attendees_.size()) {
    follow(record, moment);
}

void Attendance::follow(const Record& record, const Moment& moment) {
    bookmark_.moveTo(record, moment, [&](PersonId person) { revisit(person, moment.situationOf(person)); });
}

void Attendance::revisit(PersonId person, const Situation& situation) {
    Entry& entry = entries_[person];
    if (entry.place == situation.place && entry.activity == situation.activity &&
        entry.isWalking == situation.isWalking())
        return;
    if (entry.place)
        count(entry, -1);
    if (entry.place && !entry.isWalking) {
        std::vector<Attendee>& left = attendees_[entry.place];
        left[entry.slot] = left.back();
        entries_[left.back().person].slot = entry.slot;
        left.pop_back();
    }
    std::vector<Attendee>& joined = attendees_[situation.place];
    entry = {situation.place, static_cast<std::uint32_t>(joined.size()), situation.activity,
             situation.isWalking()};
    count(entry, 1);
    if (!entry.isWalking)
        joined.push_back({person, situation.activity});
}

void Attendance::count(const Entry& entry, int change) {
    (entry.isWalking ? heading_[entry.place] : counts_[cellOf(entry.place, entry.activity)]) += change;
    (entry.isWalking ? onTheWay_ : there_)[statusOf(entry.activity)] += change;
}

} // namespace workaday
