#include "record/attendance.h"

namespace workaday {

Attendance::Attendance(const Record& record, const Moment& moment)
    : entries_(moment.world().population().size()), attendees_(moment.world().city().places.size()),
      cellsPerPlace_(moment.world().scenario().activities.size() + 1),
      counts_(attendees_.size() * cellsPerPlace_), heading_(attendees_.size()) {
    follow(record, moment);
}

void Attendance::follow(const Record& record, const Moment& moment) {
    attendees_.growTo(moment.world().city().places.size());
    heading_.growTo(attendees_.size());
    counts_.resize(attendees_.size() * cellsPerPlace_);
    bookmark_.moveTo(record, moment, [&](PersonId person) { revisit(person, moment.situationOf(person)); });
}

void Attendance::revisit(PersonId person, const Situation& situation) {
    Entry& entry = entries_[person];
    const PlaceId place = situation.leg == Leg::Absent ? PlaceId() : situation.place;
    const ActivityId activity = situation.isOnTheWay() ? situation.activity : situation.doing();
    if (entry.place == place && entry.activity == activity && entry.isOnTheWay == situation.isOnTheWay())
        return;
    if (entry.place)
        count(entry, -1);
    if (entry.place && !entry.isOnTheWay) {
        std::vector<Attendee>& left = attendees_[entry.place];
        left[entry.slot] = left.back();
        entries_[left.back().person].slot = entry.slot;
        left.pop_back();
    }
    entry = {};
    if (!place)
        return;
    std::vector<Attendee>& joined = attendees_[place];
    entry = {place, static_cast<std::uint32_t>(joined.size()), activity, situation.isOnTheWay()};
    count(entry, 1);
    if (!entry.isOnTheWay)
        joined.push_back({person, activity});
}

void Attendance::count(const Entry& entry, int change) {
    (entry.isOnTheWay ? heading_[entry.place] : counts_[cellOf(entry.place, entry.activity)]) += change;
    (entry.isOnTheWay ? onTheWay_ : there_)[statusOf(entry.activity)] += change;
}

} // namespace workaday
