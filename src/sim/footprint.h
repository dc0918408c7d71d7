// The memory that a run will take, worked out before any of it is asked for.
#pragma once

#include "scenario/scenario.h"

#include <cstdint>

namespace workaday {

struct Footprint {
    std::uint64_t cityBytes = 0;
    std::uint64_t peopleBytes = 0;
};

/// Of one person in the engine, a checkpoint or a moment.
std::uint64_t stateBytesOf(const Scenario& scenario);

/// At its peak, for a run that streams its record to a file or keeps none.
Footprint footprintOf(const Scenario& scenario, bool isRecorded);

/// Throws InputError, with the estimate and what to lower, if it would take more than `usableBytes`.
void checkFootprint(const Scenario& scenario, bool isRecorded, std::uint64_t usableBytes,
                    Footprint besides = {});

/// The same against this machine's memory, where that is known.
void checkFitsMachine(const Scenario& scenario, bool isRecorded, Footprint besides = {});

} // namespace workaday
