// A solver of traffic equilibrium that shares no code with the estimator that it checks.
#pragma once

#include "traffic/flow/link_network.h"

namespace workaday {

struct Equilibrium {
    std::vector<double> flows;
    double relativeGap = 1;
};

/// Frank and Wolfe's method with bi-conjugate directions. It stops at that gap, or after `mostSteps`.
Equilibrium solveByFrankWolfe(const LinkNetwork& network, const std::vector<Demand>& demand, double gap,
                              int mostSteps);

double relativeGapOf(const std::vector<double>& flows, const LinkNetwork& network,
                     const std::vector<Demand>& demand);

} // namespace workaday
