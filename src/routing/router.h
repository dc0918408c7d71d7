// Shortest walks, found once for each destination and remembered within a budget.
#pragma once

#include "routing/adjacency.h"
#include "routing/route.h"

#include <queue>

#include <memory>
#include <mutex>

namespace workaday {

/// Safe to ask from several threads. Its answers never depend on what it remembers.
class Router {
public:
    /// Holds every destination of the largest grid.
    static constexpr std::size_t kDefaultBudgetBytes = std::size_t{320} << 20;

    explicit Router(const WalkGraph& graph, std::size_t budgetBytes = kDefaultBudgetBytes);

    /// At least kUnreachable if no walk leads there.
    Millimetres length(Spot from, NodeId to) const;

    /// Between equally short walks, it leaves by end `a` and then takes the lowest edge id at each node,
    /// so any exact router can give the same path. Throws std::logic_error if no walk leads there.
    Route route(Spot from, NodeId to) const;

    const Adjacency& adjacency() const { return adjacency_; }
    std::size_t searchCount() const;
    std::size_t rememberedBytes() const;

private:
    /// The length of the shortest walk from every node to one destination.
    using Distances = IdVector<NodeId, Millimetres>;

    std::shared_ptr<const Distances> distancesTo(NodeId destination) const;
    Distances search(NodeId destination) const;
    std::size_t bytesPerDestination() const { return adjacency_.nodeCount() * sizeof(Millimetres); }

    Adjacency adjacency_;
    std::size_t budgetBytes_;

    mutable std::mutex mutex_;
    mutable IdVector<NodeId, std::shared_ptr<const Distances>> remembered_;
    mutable std::queue<NodeId> oldestFirst_;
    mutable std::size_t searchCount_ = 0;
};

} // namespace workaday
