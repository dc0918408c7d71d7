// One-way links between numbered nodes, trips between those nodes, and the quickest routes for them.
#pragma once

#include "traffic/flow/flow_estimator.h"

#include <span>

namespace workaday {

struct LinkNetwork {
    struct Ends {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    std::size_t nodeCount = 0;
    /// One for each of `links`. Several may be the same.
    std::vector<Ends> ends;
    std::vector<FlowLink> links;
};

struct Demand {
    std::size_t origin = 0;
    std::size_t destination = 0;
    double trips = 0;
};

/// The quickest routes from one origin at a time (Dijkstra, 1959). The network must outlive it.
class RouteTree {
public:
    explicit RouteTree(const LinkNetwork& network);

    /// Searches as far as the destinations of these pairs, which share an origin and must outlast `load`.
    void grow(std::span<const Demand> pairs, const std::vector<double>& linkTimes);
    /// For one of those destinations. It is infinite if there is no route.
    double timeTo(std::size_t destination) const { return times_[destination]; }

    /// Calls `add(link, trips)` once for each link that the pairs use. Each pair must have a route.
    template <typename Add>
    void load(Add add) {
        for (const Demand& pair : pairs_)
            through_[pair.destination] += pair.trips;
        for (std::size_t rank = settled_.size() - 1; rank > 0; --rank) {
            const std::size_t node = settled_[rank];
            if (through_[node] > 0) {
                add(arrivals_[node], through_[node]);
                through_[network_.ends[arrivals_[node]].from] += through_[node];
            }
        }
    }

private:
    struct Exit {
        std::uint32_t link;
        std::uint32_t to;
    };
    struct Reached {
        double time;
        std::size_t node;
    };

    const LinkNetwork& network_;
    std::vector<std::vector<Exit>> exits_;

    std::span<const Demand> pairs_;
    /// Nearest first, so each comes after the node that it is reached from.
    std::vector<std::size_t> settled_;
    std::vector<Reached> frontier_;
    // For each node.
    std::vector<double> times_;
    std::vector<std::size_t> arrivals_;
    std::vector<double> through_;
    std::vector<std::uint32_t> pairsEnding_;
};

} // namespace workaday
