// The live changes that a branch has inherited, and has not reached yet.
#pragma once

#include "base/time.h"
#include "scenario/edit.h"

#include <algorithm>
#include <deque>

namespace workaday {

/// As the values that it sets, so that it leaves the branch's own changes alone.
struct PlannedInput {
    Time time;
    std::vector<Edit> edits;
    bool operator==(const PlannedInput&) const = default;
};
using Plan = std::deque<PlannedInput>;

/// Takes the edits' keys out of the plan, since they are now the user's own. Returns whether it had any.
inline bool overrule(Plan& plan, const std::vector<Edit>& edits) {
    std::size_t erased = 0;
    for (PlannedInput& planned : plan)
        erased += std::erase_if(planned.edits, [&](const Edit& edit) {
            return std::ranges::count(edits, edit.key, &Edit::key) > 0;
        });
    return erased > 0;
}

/// What belongs to a run besides its record.
struct Sequel {
    Plan plan;
    /// Changes that are only drawn, which are no inputs.
    std::vector<Edit> looks;
};

} // namespace workaday
