// The parts of the routine head's account of a decision.
#pragma once

#include "analysis/why/reasons.h"
#include "mind/following.h"

namespace workaday {

/// For a span that names an activity or nothing, a line of the timetable, or a gap.
void explainSpan(const Person& person, const Agendum& agendum, Explanation& explanation);

/// Adds the chosen place, scoring 1, and each other that was open with the share of its cost that the chosen
/// one's is.
void addPlacesCompared(const Person& person, const Intention& choice, Explanation& explanation);

/// Of a span of their schedule, or a line of the timetable.
const std::string& nameOfSpan(const Person& person, const Routines::Entry& span);

} // namespace workaday
