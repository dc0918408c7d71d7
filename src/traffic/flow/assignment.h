// Runs the flow estimator on a fixed demand, to find the flows at which nobody has a quicker route.
#pragma once

#include "base/progress.h"
#include "traffic/flow/link_network.h"

#include <utility>

namespace workaday {

struct AssignmentSettings {
    int rounds = 200;
    /// The estimator's r. A fixed demand needs no quick response, and the error grows with 1 − r.
    double decay = 0.999;
};

struct Assignment {
    /// For each link, the mean of what it gained in each of the later half of the rounds. That is what its
    /// count times 1 − r wavers about, and it carries every trip exactly once.
    std::vector<double> flows;
    /// At those flows.
    std::vector<double> times;
    /// Of all trips together.
    double totalTime = 0;
    /// The share of the total time that would be saved if every trip took its quickest route at those times.
    double relativeGap = 0;
};

/// It refers to the network, which must outlive it.
class Assigner {
public:
    Assigner(const LinkNetwork& network, std::vector<Demand> demand);
    Assigner(const Assigner&) = delete;

    /// Each origin and destination that has trips and no route, in order.
    std::vector<std::pair<std::size_t, std::size_t>> pairsWithoutRoute();
    /// How many searches of the network a round makes.
    std::size_t searchesPerRound() const { return visits_.size(); }

    /// Every pair must have a route.
    Assignment run(const AssignmentSettings& settings, const Progress& progress = {});

private:
    /// A slice of the round: one search, which routes a share of the trips from an origin.
    struct Visit {
        std::span<const Demand> pairs;
        double share = 1;
        /// When in the round, from 0 to 1.
        double phase = 0;
    };

    void planVisits();
    Assignment assess(std::vector<double> flows);

    const LinkNetwork& network_;
    /// In order, each pair once, and only those that use a link.
    std::vector<Demand> demand_;
    std::vector<std::span<const Demand>> origins_;
    std::vector<Visit> visits_;
    RouteTree tree_;
};

} // namespace workaday
