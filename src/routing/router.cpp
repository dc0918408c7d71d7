#include "routing/router.h"

#include "routing/corridor.h"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace workaday {

Router::Router(const WalkGraph& graph)
    : adjacency_(graph), junctions_(graph, adjacency_), hierarchy_(junctions_),
      labels_(hierarchy_, junctions_.links()) {}

Millimetres Router::length(Spot from, NodeId to) const {
    const Position goal = junctions_.positionOf(to);
    return goal.link && !adjacency_.edge(from.edge).isClosed ? length(anchorOf(from), anchorOf(goal))
                                                             : kUnreachable;
}

Millimetres Router::length(const Anchor& from, const Anchor& to) const {
    const Millimetres round = labels_.between(from.exits, to.exits);
    return from.link == to.link ? std::min(std::abs(to.along() - from.along()), round) : round;
}

Route Router::route(Spot from, NodeId to) const {
    Route route{{}, length(from, to)};
    if (route.length >= kUnreachable)
        throw std::logic_error("a route was asked for between parts of the city that are not joined");
    const Position goal = junctions_.positionOf(to);
    const Corridor corridor(junctions_, hierarchy_, labels_, junctions_.positionOf(from), goal, route.length);
    // Whether a walk that sets out from a spot toward its edge's end `b`, or else `a`, can be that short.
    const auto leadsOn = [&](Spot spot, bool isForward, Millimetres remaining) {
        const auto [link, along] = junctions_.positionOf(spot);
        const bool isTowardB = isForward == junctions_.runsAlong(spot.edge);
        const JunctionGraph::Link& ends = junctions_.links()[link];
        return (link == goal.link && (isTowardB ? goal.along - along : along - goal.along) == remaining) ||
               (isTowardB ? ends.length - along : along) +
                       corridor.remainingFrom(isTowardB ? ends.b : ends.a) ==
                   remaining;
    };

    const Edge& first = adjacency_.edge(from.edge);
    const bool leavesByA = from.along + length({from.edge, 0}, to) == route.length;
    route.stretches.reserve(64);
    route.stretches.push_back({from.edge, from.along, leavesByA ? 0 : first.length});
    Millimetres remaining = route.length - (leavesByA ? from.along : first.length - from.along);
    EdgeId cameBy;
    for (NodeId node = leavesByA ? first.a : first.b; node != to;) {
        const auto startOf = [&](const Adjacency::Arc& arc) {
            return adjacency_.edge(arc.edge).a == node ? 0 : arc.length;
        };
        // Some way must lead on, so the last that could needs no asking.
        const std::span arcs = adjacency_.arcsFrom(node);
        const Adjacency::Arc& arc =
            *std::find_if(arcs.begin(), arcs.end() - (arcs.back().edge == cameBy ? 2 : 1),
                          [&](const Adjacency::Arc& tried) {
                              return tried.edge != cameBy &&
                                     leadsOn({tried.edge, startOf(tried)}, startOf(tried) == 0, remaining);
                          });
        route.stretches.push_back({arc.edge, startOf(arc), arc.length - startOf(arc)});
        remaining -= arc.length;
        cameBy = arc.edge;
        node = arc.to;
    }
    return route;
}

} // namespace workaday
