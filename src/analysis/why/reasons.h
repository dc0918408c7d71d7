// Each head's account of a decision, and what the accounts share.
#pragma once

#include "analysis/why/explanation.h"

namespace workaday {

// Each fills in the options, the summary and the what-ifs, and marks the option that it finds the winner.
void explainNeeds(const Person& person, Explanation& explanation);
void explainRoutine(const Person& person, Explanation& explanation);
void explainRandom(const Person& person, Explanation& explanation);
void explainRules(const Person& person, Explanation& explanation);

/// "eat at Harbour Noodles". With no place it is the verb alone.
std::string labelOf(const Person& person, const Intention& intention);
/// "12 min"
std::string formatWalk(Duration walk);

/// With no score yet.
Explanation::Option optionFor(const Person& person, const Intention& intention, std::string reason = {});
/// The only option that there was, scoring 1.
Explanation::Option chosenOption(const Person& person, const Intention& intention, std::string reason);
/// Doing nothing, as the chosen option.
Explanation::Option idleOption(const Person& person, double score, std::string reason);

/// "closed until 11:00", for a place that would not be open when they arrived.
std::string whyClosed(const Person& person, Destination destination);
/// Adds the nearest of each set of places that would be closed; or, if it finds none and `hasOpenPlace` is
/// false, that no place offers the activity.
void addClosedPlaces(const Person& person, ActivityId activity, bool hasOpenPlace, Explanation& explanation);

} // namespace workaday
