// Which parameters move a figure most.
#pragma once

#include "analysis/sweep/sampling.h"

namespace workaday {

class Experiment;

/// With its 95 % interval, from resampling the paths or blocks.
struct Measure {
    double value = 0;
    double low = 0;
    double high = 0;
};

struct Sensitivity {
    /// Its index among the experiment's variations.
    std::size_t axis = 0;
    /// All that it does. Morris: μ*, the mean size of its effect, in the figure's units over the parameter's
    /// whole range. Sobol: the total index.
    Measure overall;
    /// Morris: μ, the mean effect with its sign. Sobol: the first-order index, which leaves out interactions.
    Measure direct;
    /// Morris alone: σ, which is large where the effect depends on where it is taken.
    double spread = 0;
};

// Both take a figure for each point, and leave out the paths or blocks in which one is NaN. They rank the
// parameters, the strongest first, and give none if fewer than two paths or blocks are left.
std::vector<Sensitivity> morrisEffects(const std::vector<UnitPoint>& points,
                                       const std::vector<double>& figures);
/// By the estimators of Saltelli and others (2010) and of Jansen (1999). Without variance, all are 0.
std::vector<Sensitivity> sobolIndices(std::size_t axes, const std::vector<double>& figures);

/// From a column of the results, by whichever the experiment samples for; none if it is neither.
std::vector<Sensitivity> sensitivitiesOf(const Experiment& experiment, const std::vector<double>& column);

} // namespace workaday
