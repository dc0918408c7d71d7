// All that the engine needs to go on from a time, and where that time lies in the record.
#pragma once

#include "record/people.h"
#include "rules/state.h"
#include "traffic/vehicle.h"

namespace workaday {

struct Checkpoint {
    People people;
    /// Meaningless for someone who is held.
    IdVector<PersonId, Time> wakeUps;
    Fleet fleet;
    rules::State rules;

    std::size_t bytes() const {
        return people.bytes() + rules.bytes() + wakeUps.size() * sizeof(Time) +
               (fleet.driving.size() + fleet.joining.size()) * sizeof(Vehicle);
    }
};

/// How far a run has come. Inputs of that very time may be counted or not.
struct Mark {
    Time time;
    std::size_t eventCount = 0;
    std::size_t inputCount = 0;
    std::uint64_t hash = 0;
    bool operator==(const Mark&) const = default;
};

} // namespace workaday
