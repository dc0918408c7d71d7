// The events that rules cause, and what they carry.
#pragma once

#include "mind/memory.h"
#include "record/event.h"

#include <functional>
#include <string>

namespace workaday {

/// With an empty order, it hands them back to their own head.
inline Event orderedEvent(Time time, PersonId person, const Order& order) {
    return {time, person, order.place, order.activity, EventKind::Ordered, {}, order.isToLeave ? 1U : 0U};
}
inline Order orderIn(const Event& event) {
    return {event.place, event.activity, event.detail != 0};
}

struct Nudge {
    NeedId need;
    /// What is added to its level.
    float amount = 0;
};
Event nudgedEvent(Time time, PersonId person, Nudge nudge);
Nudge nudgeIn(const Event& event);

/// Its place and activity, if it names any, are the event's.
struct Speech {
    /// None if it is for everyone.
    PersonId listener;
    /// Among the texts of the rules then in force.
    std::size_t text = 0;
    PersonId named;
    float number = 0;
};
Event saidEvent(Time time, PersonId speaker, PlaceId place, ActivityId activity, const Speech& speech);
Speech speechIn(const Event& event);
/// With its holes filled in. The world must be that of its time.
std::string wordsOf(const Event& said, const World& world,
                    const std::function<std::string(PersonId)>& nameOf);

struct Count {
    /// Among the tallies of the rules then in force.
    std::size_t tally = 0;
    /// None if it is for nobody.
    PersonId credited;
    double amount = 0;
};
Event talliedEvent(Time time, const Count& count);
Count countIn(const Event& event);
/// Empty if the world, which must be that of its time, has no such tally.
std::string tallyNameOf(const Event& tallied, const World& world);

/// The rules have stopped, at a fault on that line.
inline Event haltedEvent(Time time, int line) {
    return {time, {}, {}, {}, EventKind::Halted, {}, static_cast<std::uint64_t>(line)};
}

} // namespace workaday
