// What it takes to go on with a run from a time of its record.
#pragma once

#include "record/record.h"
#include "scenario/edit.h"

#include <deque>

namespace workaday {

/// A live change that is still to come, as the values that it sets.
struct PlannedInput {
    Time time;
    std::vector<Edit> edits;
};
using Plan = std::deque<PlannedInput>;

struct Resumption {
    Record past;
    Time time;
    Plan plan;
};

/// The record's inputs after the time, and then those of the plan that it was following after its end. A
/// branch that follows this and changes nothing repeats the original.
Plan planAfter(const Record& record, Time time, const Plan& followed = {});

/// Returns false, changing nothing, if the edits do not fit the scenario's other values.
bool applyIfFitting(Scenario& scenario, const std::vector<Edit>& edits);

} // namespace workaday
