// The part of Record that folds it up to a moment.
#include "record/record.h"

#include <algorithm>

namespace workaday {
namespace {

/// A person's state takes about this many events' time to come from memory.
constexpr std::size_t kLookAhead = 16;
/// Stamping people in order is this much faster than applying an event to each.
constexpr std::size_t kPeopleStampedPerEvent = 4;

} // namespace

Moment Record::momentAt(Time time) const {
    const std::size_t number = checkpointBefore(time);
    const Mark& mark = marks_[number];
    Moment moment(checkpoint(number)->people, mark.time, mark.eventCount, mark.inputCount);
    replay(moment, time);
    return moment;
}

Moment Record::momentAt(Time time, PersonId person) const {
    const std::size_t number = checkpointBefore(time);
    const Mark& mark = marks_[number];
    Moment moment(checkpoint(number)->people.only(person), mark.time, mark.eventCount, mark.inputCount);
    replay(moment, time);
    return moment;
}

void Record::seek(Moment& moment, Time time) const {
    if (wayOfSeeking(moment, time).isOnward)
        replay(moment, time);
    else
        moment = momentAt(time);
}

Record::Way Record::wayOfSeeking(const Moment& moment, Time time) const {
    const std::size_t people = moment.people_.situations().size();
    const auto costFrom = [&](Time from, std::size_t inputCount) {
        return roughEventsBefore(time) - roughEventsBefore(from) +
               (inputsBy(time) - inputCount) * people / kPeopleStampedPerEvent;
    };
    const Mark& mark = marks_[checkpointBefore(time)];
    const Way afresh{false, people + costFrom(mark.time, mark.inputCount)};
    const Mark& first = marks_[firstCheckpoint_];
    if (time < moment.time_ || moment.time_ < first.time || moment.inputCount_ < first.inputCount)
        return afresh;
    const Way onward{true, costFrom(moment.time_, moment.inputCount_)};
    return onward.cost <= afresh.cost ? onward : afresh;
}

/// As if events came evenly between checkpoints.
std::size_t Record::roughEventsBefore(Time time) const {
    const std::size_t number = checkpointBefore(time);
    const Mark& before = marks_[number];
    const Mark after = number < lastCheckpoint() ? marks_[number + 1] : endMark();
    const double share = countOf(std::clamp(time, before.time, after.time) - before.time,
                                 std::max(Duration(1), after.time - before.time));
    return before.eventCount +
           static_cast<std::size_t>(share * static_cast<double>(after.eventCount - before.eventCount));
}

void Record::replay(Moment& moment, Time time, std::vector<Event>* applied) const {
    time = std::clamp(time, moment.time_, end_);
    for (std::size_t& next = moment.inputCount_; next < inputs_.end() && inputs_[next].time <= time; ++next) {
        replayEvents(moment, inputs_[next].time, applied);
        moment.people_.apply(inputs_[next]);
    }
    replayEvents(moment, time, applied);
    moment.time_ = time;
}

void Record::replayEvents(Moment& moment, Time limit, std::vector<Event>* applied) const {
    People& people = moment.people_;
    const bool isAlone = people.isExcerpt();
    for (std::size_t& index = moment.eventCount_; index < events_.end();) {
        if (const auto passed = isAlone ? events_.pageWithout(people.first(), index) : nullptr) {
            if (passed->lastTime() >= limit)
                return;
            index = passed->end();
            continue;
        }
        for (const EventPage& page = events_.pageHolding(index); index < page.end(); ++index) {
            if (page.timeOf(index) >= limit)
                return;
            if (isAlone && !people.holds(page.personOf(index)))
                continue;
            if (!isAlone && index + kLookAhead < page.end() && page.personOf(index + kLookAhead))
                people.prefetch(page.personOf(index + kLookAhead));
            const Event event = page[index];
            people.apply(event);
            if (applied)
                applied->push_back(event);
        }
    }
}

} // namespace workaday
