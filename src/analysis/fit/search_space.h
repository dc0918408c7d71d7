// The free parameters as a point in the unit cube.
#pragma once

#include "analysis/fit/freedom.h"

namespace workaday {

using Position = std::vector<double>;

/// A number has one axis, a span two, and a curve one for each of its points. Where the bounds are positive,
/// equal steps along an axis multiply the number by equal factors.
class SearchSpace {
public:
    /// The scenario has every key that is free.
    SearchSpace(Scenario scenario, std::vector<Freedom> freedoms);

    /// Of the scenario, brought within the bounds.
    const Position& start() const { return start_; }
    /// Whether the scenario was within them already.
    bool holdsScenario() const { return holdsScenario_; }
    /// For each axis, how far either way a probe must go to change the number.
    const std::vector<double>& leastReaches() const { return leastReaches_; }
    /// The pairs of axes that are neighbouring points of a curve.
    const std::vector<std::pair<std::size_t, std::size_t>>& neighbours() const { return neighbours_; }
    /// Its numbers are rounded, so that the file is easy to read. Nothing if they do not fit each other.
    std::optional<Scenario> scenarioAt(const Position& position) const;

private:
    Scenario scenario_;
    std::vector<Freedom> freedoms_;
    Position start_;
    bool holdsScenario_ = true;
    std::vector<double> leastReaches_;
    std::vector<std::pair<std::size_t, std::size_t>> neighbours_;
};

} // namespace workaday
