#include "mind/timetable_head.h"

namespace workaday {
namespace {

/// How often someone looks again who has found no open place for their line.
constexpr Duration kRetry = 10 * kMinute;

} // namespace

TimetableHead::Agendum TimetableHead::agendumOf(const Person& person) {
    const std::vector<Model::Line>& lines = person.world().model().timetable();
    const Duration now = shiftedTimeOfDay(person.now(), person.profile().shift);
    const auto next = std::ranges::upper_bound(lines, now, {}, &Model::Line::timeOfDay);
    const Duration until = next == lines.end() ? kDay + lines.front().timeOfDay : next->timeOfDay;
    return {next == lines.begin() ? lines.back() : *std::prev(next), person.now() - now + until};
}

Intention TimetableHead::decide(const Person& person) const {
    const World& world = person.world();
    const Situation& situation = person.situation();
    const ActivityId activity =
        world.model().timetable().empty() ? ActivityId() : agendumOf(person).line.activity;
    if (!activity)
        return {};
    const Time there = situation.isWalking() ? situation.arrival() : person.now();
    if (activity == situation.activity && world.isOpenFor(activity, situation.place, there))
        return {activity, {situation.place, 0}};
    const Destinations destinations = person.destinationsFor(activity, person.spot());
    if (destinations.size() == 0)
        return {};
    return {activity, *std::ranges::min_element(destinations, {}, &Destination::distance)};
}

Time TimetableHead::nextThought(const Person& person) const {
    if (person.world().model().timetable().empty())
        return kNever;
    const auto [line, until] = agendumOf(person);
    return line.activity == person.situation().activity ? until : std::min(until, person.now() + kRetry);
}

} // namespace workaday
