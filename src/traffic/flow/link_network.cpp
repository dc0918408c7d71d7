#include "traffic/flow/link_network.h"

#include <algorithm>
#include <limits>

namespace workaday {

RouteTree::RouteTree(const LinkNetwork& network)
    : network_(network), exits_(network.nodeCount), arrivals_(network.nodeCount),
      through_(network.nodeCount) {
    for (std::uint32_t link = 0; link < network.ends.size(); ++link)
        exits_[network.ends[link].from].push_back({link, static_cast<std::uint32_t>(network.ends[link].to)});
}

void RouteTree::grow(std::span<const Demand> pairs, const std::vector<double>& linkTimes) {
    pairs_ = pairs;
    times_.assign(network_.nodeCount, std::numeric_limits<double>::infinity());
    pairsEnding_.assign(network_.nodeCount, 0);
    for (const Demand& pair : pairs)
        ++pairsEnding_[pair.destination];
    settled_.clear();
    times_[pairs.front().origin] = 0;
    frontier_ = {{0, pairs.front().origin}};

    const auto isLater = [](const Reached& a, const Reached& b) { return a.time > b.time; };
    for (std::size_t pairsLeft = pairs.size(); pairsLeft > 0 && !frontier_.empty();) {
        std::ranges::pop_heap(frontier_, isLater);
        const auto [time, node] = frontier_.back();
        frontier_.pop_back();
        if (time > times_[node])
            continue;
        settled_.push_back(node);
        through_[node] = 0;
        pairsLeft -= pairsEnding_[node];
        for (const Exit& exit : exits_[node]) {
            const double reached = time + linkTimes[exit.link];
            if (reached >= times_[exit.to])
                continue;
            times_[exit.to] = reached;
            arrivals_[exit.to] = exit.link;
            frontier_.push_back({reached, exit.to});
            std::ranges::push_heap(frontier_, isLater);
        }
    }
}

} // namespace workaday
