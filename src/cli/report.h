// The result of `run`, for people and for scripts.
#pragma once

#include "analysis/headless_run.h"

namespace workaday {

struct Report {
    std::string scenarioName;
    const World& world;
    const RunOutcome& outcome;
    double buildSeconds = 0;
    double runSeconds = 0;
};

/// "300 people, the needs head, seed 1, 352 buildings on 8 × 8 blocks"
std::string describeWorld(const World& world);

std::string formatSummary(const Report& report);
std::string formatJson(const Report& report);

} // namespace workaday
