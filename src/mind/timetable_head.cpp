#include "mind/timetable_head.h"

namespace workaday {

TimetableHead::TimetableHead(const Scenario& scenario) {
    for (const Appointment& line : scenario.timetable)
        lines_.push_back({clockHour(line.at) % kDay, findNamed(scenario.activities, line.activity)});
    std::ranges::sort(lines_, {}, &Line::timeOfDay);
}

std::vector<TimetableHead::Line>::const_iterator TimetableHead::lineAfter(Time time) const {
    return std::ranges::upper_bound(lines_, timeOfDay(time), {}, &Line::timeOfDay);
}

Intention TimetableHead::decide(const Person& person) const {
    if (lines_.empty())
        return {};
    const auto next = lineAfter(person.now());
    const ActivityId activity = (next == lines_.begin() ? lines_.back() : *std::prev(next)).activity;
    if (activity == person.situation().activity)
        return {activity, {person.situation().place, 0}};
    const Destinations destinations = person.destinationsFor(activity, person.spot());
    if (destinations.size() == 0)
        return {};
    return {activity, *std::ranges::min_element(destinations, {}, &Destination::distance)};
}

Time TimetableHead::nextThought(const Person& person) const {
    if (lines_.empty())
        return kNever;
    const auto next = lineAfter(person.now());
    const Time midnight = floorTo(person.now(), kDay);
    return next == lines_.end() ? midnight + kDay + lines_.front().timeOfDay : midnight + next->timeOfDay;
}

} // namespace workaday
