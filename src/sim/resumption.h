// What it takes to go on with a run from a time of its record.
#pragma once

#include "record/plan.h"
#include "record/record.h"

namespace workaday {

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
