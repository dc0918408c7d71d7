// Finds a person's past decisions. The record holds only their outcomes, so the person is run again: alone,
// or in a city with commons among all the rest.
#pragma once

#include "base/progress.h"
#include "mind/head.h"
#include "record/record.h"

namespace workaday {

struct Grounds;

struct Thought {
    /// Holds that person alone, as they were just before.
    People people;
    Time time;
    Intention intention;
    /// Whether running them again gave the very events that the record has.
    bool isFaithful = true;
    /// Under an order, the steps from it back through the rules; otherwise null.
    std::shared_ptr<const std::vector<Grounds>> grounds;

    Person person() const { return people.at(people.first(), time); }
    bool changesPlan() const { return !changesNothing(intention, people.situationOf(people.first())); }
};

/// Most thoughts end in carrying on, and leave no event.
enum class ThoughtFilter { Any, ChangesOfPlan };

/// No search goes further than this.
inline constexpr Duration kFarthestThought = 30 * kDay;

/// The last one before the time, which is the one that the moment at that time shows the outcome of.
std::optional<Thought> thoughtBefore(const Record& record, PersonId person, Time time,
                                     ThoughtFilter filter = ThoughtFilter::Any,
                                     const Progress& progress = {});
// Its two halves. Finding the grounds runs the city again, so it is left out where the time will do.
std::optional<Thought> bareThoughtBefore(const Record& record, PersonId person, Time time,
                                         ThoughtFilter filter, const Progress& progress);
Thought withGrounds(Thought thought, const Record& record, const Progress& progress);
/// When the first one comes at or after the time. Past the record's end it looks a day ahead, as if nothing
/// were changed.
std::optional<Time> timeOfNextThought(const Record& record, PersonId person, Time time,
                                      ThoughtFilter filter = ThoughtFilter::Any,
                                      const Progress& progress = {});

} // namespace workaday
