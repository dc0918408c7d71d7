#include "routing/nearest_places.h"

#include <queue>

#include <tuple>

namespace workaday {

void Destinations::addIfNear(Destination destination, std::size_t most) {
    add(destination);
    for (std::size_t at = count_ - 1; at > 0 && items_[at].distance < items_[at - 1].distance; --at)
        std::swap(items_[at], items_[at - 1]);
    count_ = std::min(count_, most);
}

/// One search from all the doors at once, in which each node is settled by its first `count` places.
NearestPlaces::NearestPlaces(const City& city, const Adjacency& adjacency, const std::vector<PlaceId>& among,
                             std::size_t count)
    : count_(count), lists_(adjacency.nodeCount() * count, {PlaceId(), kUnreachable}) {
    const auto freeEntryFor = [&](NodeId node, PlaceId place) -> Destination* {
        for (Destination& entry : std::span(&lists_[node.index() * count_], count_)) {
            if (entry.place == place)
                break;
            if (!entry.place)
                return &entry;
        }
        return nullptr;
    };

    // The distance and the place are one number, which is quicker to compare. Nodes that tie on it are
    // settled alike in any order.
    using Reached = std::pair<std::uint64_t, NodeId>;
    const auto isLater = [](const Reached& one, const Reached& other) { return one.first > other.first; };
    std::priority_queue<Reached, std::vector<Reached>, decltype(isLater)> frontier;
    const auto reach = [&](Millimetres distance, PlaceId place, NodeId node) {
        frontier.emplace(static_cast<std::uint64_t>(distance) << 32 | place.index(), node);
    };
    for (const PlaceId place : among)
        reach(0, place, city.places[place].door);

    while (!frontier.empty()) {
        const auto [key, node] = frontier.top();
        const auto distance = static_cast<Millimetres>(key >> 32);
        const PlaceId place(key & 0xffff'ffff);
        frontier.pop();
        Destination* entry = freeEntryFor(node, place);
        if (!entry)
            continue;
        *entry = {place, distance};
        for (const Adjacency::Arc& arc : adjacency.arcsFrom(node))
            if (freeEntryFor(arc.to, place))
                reach(distance + arc.length, place, arc.to);
    }
}

Destinations NearestPlaces::from(NodeId node) const {
    Destinations nearest;
    for (const Destination& near : listOf(node))
        if (near.place)
            nearest.add(near);
    return nearest;
}

/// Every walk leaves by one end of the edge, so this merges the two ends' lists.
Destinations NearestPlaces::from(const Edge& edge, Millimetres along) const {
    std::span byA = listOf(edge.a);
    std::span byB = listOf(edge.b);
    const auto front = [](std::span<const Destination> list, Millimetres toEnd) {
        return list.empty() ? std::pair(kUnreachable, PlaceId())
                            : std::pair(list.front().distance + toEnd, list.front().place);
    };

    Destinations nearest;
    while (nearest.size() < count_) {
        const auto nextByA = front(byA, along);
        const auto nextByB = front(byB, edge.length - along);
        const auto [distance, place] = std::min(nextByA, nextByB);
        if (!place)
            break;
        std::span<const Destination>& taken = nextByA <= nextByB ? byA : byB;
        taken = taken.subspan(1);
        if (!nearest.contains(place))
            nearest.add({place, distance});
    }
    return nearest;
}

} // namespace workaday
