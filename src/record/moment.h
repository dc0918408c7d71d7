// The city at one instant: the record, folded up to a time.
#pragma once

#include "record/people.h"

namespace workaday {

/// Holds every event before its time, and every input up to and including it. Record makes and moves moments.
class Moment {
public:
    Time time() const { return time_; }
    /// The city and the parameters then in force.
    const World& world() const { return people_.world(); }
    const std::shared_ptr<const World>& sharedWorld() const { return people_.sharedWorld(); }
    IdRange<PersonId> everyone() const { return world().population().ids(); }
    Person person(PersonId id) const { return people_.at(id, time_); }
    const Situation& situationOf(PersonId id) const { return people_.situationOf(id); }

    /// How many events the run had made by then. A moment of one person may count fewer.
    std::size_t eventCount() const { return eventCount_; }

    const People& people() const { return people_; }

private:
    friend class Record;

    Moment(People people, Time time, std::size_t eventCount, std::size_t inputCount)
        : people_(std::move(people)), time_(time), eventCount_(eventCount), inputCount_(inputCount) {}

    People people_;
    Time time_;
    std::size_t eventCount_;
    std::size_t inputCount_;
};

} // namespace workaday
