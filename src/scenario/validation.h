// The checks that span several parameters.
#pragma once

#include "scenario/key.h"

#include <optional>

namespace workaday {

struct Problem {
    /// The key at fault, then other keys whose change can have caused it.
    std::vector<Key> keys;
    /// What is wrong, and what would be right.
    std::string message;
};

/// The first reason why the scenario cannot run, given that each value is acceptable by itself.
std::optional<Problem> findProblem(const Scenario& scenario);

// Parts of that, for a scenario whose names all refer to something.
std::optional<Problem> findScriptProblem(const Scenario& scenario);
std::optional<Problem> findTrafficProblem(const Scenario& scenario);
std::optional<Problem> findOverlappingSpans(const Scenario& scenario);
std::optional<Problem> findTowerProblem(const Scenario& scenario);
std::optional<Problem> findRuleProblem(const Scenario& scenario);
std::optional<Problem> findMapProblem(const Scenario& scenario);

} // namespace workaday
