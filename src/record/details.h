// What events carry in their detail, and the events that are made of it.
#pragma once

#include "mind/cause.h"
#include "mind/memory.h"
#include "record/event.h"

namespace workaday {

/// Of Refused.
enum class Refusal : std::uint8_t { Full, Balked, GaveUp, Closed };
/// Of Vacated.
enum class Vacating : std::uint8_t { NoCustomers, UnhappyWorkers };
/// Of MovedOut. A MovedIn has HomeGone for someone who comes back, NeverIn for someone whom a rule lets in
/// for the first time, ByRule for a newcomer whom a rule lets in, and Unhappy for any other newcomer.
enum class Leaving : std::uint8_t { Unhappy, JobGone, HomeGone, ByRule, NeverIn };

/// Whether a MovedIn brings someone new, who takes over the number.
inline bool bringsNewcomer(const Event& event) {
    const auto reason = static_cast<Leaving>(event.detail);
    return event.kind == EventKind::MovedIn && reason != Leaving::HomeGone && reason != Leaving::NeverIn;
}

template <typename Reason>
Reason reasonIn(const Event& event) {
    return static_cast<Reason>(event.detail);
}

/// Crossed, Climbed, Called and Boarded.
std::uint64_t detailOf(const Passage& passage);
Passage passageIn(const Event& event);

/// CarLeft and CarStopped.
struct CarMove {
    TowerId tower;
    ConnectorId connector;
    std::uint8_t car = 0;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    int heading = 0;
};

std::uint64_t detailOf(const CarMove& move);
CarMove carMoveIn(const Event& event);

/// Stepped. Its place is the target.
Event steppedEvent(Time time, PersonId person, const Cursor& cursor);
Cursor cursorIn(const Event& event);

/// Paid has hundredths.
std::uint64_t hundredthsOf(double amount);

/// Upset.
struct Upset {
    Cause cause;
    /// Exact to a millionth.
    double amount = 0;
};

std::uint64_t detailOf(Upset upset);
Upset upsetIn(const Event& event);

/// A timed leg or a car's move has only this of a walk.
inline Walk lasting(Duration duration) {
    return {{}, std::max(Duration(1), duration)};
}

} // namespace workaday
