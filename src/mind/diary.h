// What a schedule comes to for one person: which span is in force, and when each one-off falls.
#pragma once

#include "mind/person.h"

namespace workaday {

/// An entry on one day.
struct Occurrence {
    const Routines::Entry* entry = nullptr;
    int day = 0;
    /// With the person's shift, and their draw from its spread.
    Time start;

    explicit operator bool() const { return entry != nullptr; }
    bool isThatOf(const Cursor& cursor) const { return cursor.entry == entry->index && cursor.day == day; }
};

struct Agendum {
    /// None between spans.
    Occurrence span;
    /// Whether the needs decide.
    bool isFree = false;
    /// When to look again.
    Time until;
};

const Routines::Week& weekOf(const Person& person);

/// A span that another follows at once lasts until that one begins for this person.
Agendum agendumOf(const Person& person);

/// Those from two days before to two days after, in the order in which they come, whatever their dice say.
std::vector<Occurrence> oneOffsAround(const Person& person);

/// From 0 to 1. They do it if this is below its chance.
double rollFor(const Person& person, const Occurrence& oneOff);

struct NextOneOff {
    /// The earliest that has come, and that they have neither begun nor missed. None if there is none.
    Occurrence due;
    /// When the next comes, or kNever. They think then whatever they roll, so that a "no" can be explained.
    Time later = kNever;
};

NextOneOff nextOneOffOf(const Person& person);

} // namespace workaday
