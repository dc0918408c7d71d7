// One person's past, traced through the record.
#pragma once

#include "record/record.h"

namespace workaday {

struct PersonHistory {
    struct Spell {
        Time from;
        Time to;
        StatusId status;
    };
    struct Sample {
        Time time;
        PerNeed<float> needs;
    };

    /// Each begins where the one before ends.
    std::vector<Spell> spells;
    /// At both ends, and on the clock's five minutes between.
    std::vector<Sample> samples;
};

/// Covers as much of the span as the record holds.
PersonHistory historyOf(const Record& record, PersonId person, Time from, Time to);

} // namespace workaday
