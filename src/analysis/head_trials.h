// The same city and people under each head.
#pragma once

#include "analysis/headless_run.h"
#include "base/progress.h"

namespace workaday {

/// By then a run has forgotten how it started.
inline constexpr int kHeadTrialDays = 5;

struct HeadTrial {
    HeadKind head{};
    RunOutcome outcome;
};

struct HeadTrials {
    std::shared_ptr<const World> world;
    /// The timetable, the needs and chance, each given to everyone whatever their group.
    std::vector<HeadTrial> trials;
};

HeadTrials tryHeads(Scenario scenario, const Progress& progress);

} // namespace workaday
