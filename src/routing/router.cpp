#include "routing/router.h"

#include <algorithm>
#include <stdexcept>

namespace workaday {

Router::Router(const WalkGraph& graph, std::size_t budgetBytes)
    : adjacency_(graph), budgetBytes_(budgetBytes), remembered_(graph.nodes.size()) {}

Millimetres Router::length(Spot from, NodeId to) const {
    const Edge& edge = adjacency_.edge(from.edge);
    const std::shared_ptr<const Distances> distances = distancesTo(to);
    return std::min(from.along + (*distances)[edge.a], edge.length - from.along + (*distances)[edge.b]);
}

Route Router::route(Spot from, NodeId to) const {
    const std::shared_ptr<const Distances> held = distancesTo(to);
    const Distances& distances = *held;
    const Edge& first = adjacency_.edge(from.edge);
    const Millimetres byA = from.along + distances[first.a];
    const Millimetres byB = first.length - from.along + distances[first.b];

    Route route{{{from.edge, from.along, byA <= byB ? 0 : first.length}}, std::min(byA, byB)};
    if (route.length >= kUnreachable)
        throw std::logic_error("a route was asked for between parts of the city that are not joined");
    for (NodeId node = byA <= byB ? first.a : first.b; node != to;) {
        const auto leadsOn = [&](const Adjacency::Arc& arc) {
            return distances[arc.to] + arc.length == distances[node];
        };
        const std::span arcs = adjacency_.arcsFrom(node);
        const Adjacency::Arc& arc = *std::ranges::find_if(arcs, leadsOn);
        const bool isForward = adjacency_.edge(arc.edge).a == node;
        route.stretches.push_back({arc.edge, isForward ? 0 : arc.length, isForward ? arc.length : 0});
        node = arc.to;
    }
    return route;
}

std::size_t Router::searchCount() const {
    const std::lock_guard lock(mutex_);
    return searchCount_;
}

std::size_t Router::rememberedBytes() const {
    const std::lock_guard lock(mutex_);
    return oldestFirst_.size() * bytesPerDestination();
}

std::shared_ptr<const Router::Distances> Router::distancesTo(NodeId destination) const {
    std::unique_lock lock(mutex_);
    if (remembered_[destination])
        return remembered_[destination];

    lock.unlock();
    auto found = std::make_shared<const Distances>(search(destination));
    lock.lock();
    ++searchCount_;
    if (!remembered_[destination]) {
        remembered_[destination] = found;
        oldestFirst_.push(destination);
    }
    for (; oldestFirst_.size() * bytesPerDestination() > budgetBytes_; oldestFirst_.pop())
        remembered_[oldestFirst_.front()].reset();
    return found;
}

/// Dijkstra's algorithm, outward from the destination.
Router::Distances Router::search(NodeId destination) const {
    using Reached = std::pair<Millimetres, NodeId>;
    const auto isFarther = [](const Reached& a, const Reached& b) { return a.first > b.first; };
    std::priority_queue<Reached, std::vector<Reached>, decltype(isFarther)> frontier;
    Distances distances(adjacency_.nodeCount(), kUnreachable);
    distances[destination] = 0;
    frontier.emplace(0, destination);
    while (!frontier.empty()) {
        const auto [distance, node] = frontier.top();
        frontier.pop();
        if (distance > distances[node])
            continue;
        for (const Adjacency::Arc& arc : adjacency_.arcsFrom(node)) {
            if (distance + arc.length < distances[arc.to]) {
                distances[arc.to] = distance + arc.length;
                frontier.emplace(distances[arc.to], arc.to);
            }
        }
    }
    return distances;
}

} // namespace workaday
