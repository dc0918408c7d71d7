// Follows a script: what its task comes to for a person, and when they move on to the next.
#pragma once

#include "mind/diary.h"
#include "mind/head.h"

namespace workaday {

/// The script that someone is in, whether or not it has come to its end.
struct Engagement {
    const Cursor& cursor;
    const Routines::Entry& entry;

    /// Null once it is over.
    const Task* task() const {
        return cursor.isRunning() && cursor.task < entry.program.size() ? &entry.program[cursor.task]
                                                                        : nullptr;
    }
};

/// A one-off while it runs, or else the span's script once they have begun it.
std::optional<Engagement> engagementOf(const Person& person, const Agendum& agendum);

/// Where a visit is and what is done there, with no distance. Either is none if they have no such thing.
Intention goalOf(const Person& person, const Engagement& engagement, const Task& visit);

/// For someone who is at it. kNever if it ends only by being served, by closing, or with the span.
Time endOfStay(const Person& person, const Engagement& engagement, const Task& visit);

/// The way to a place, with the wait for a seat and their fancy counted as more of it, in millimetres.
double costOf(const Person& person, Destination destination);
/// The open place that costs least. It has none if there is none.
Destination choosePlace(const Person& person, ActivityId activity);

/// What takes no time and comes next, if anything does.
std::optional<Move> nextMoveIn(const Person& person, const Engagement& engagement);

} // namespace workaday
