#include "routing/router.h"

#include <algorithm>
#include <stdexcept>

namespace workaday {

Router::Router(const WalkGraph& graph)
    : adjacency_(graph), junctions_(graph, adjacency_), hierarchy_(junctions_),
      labels_(hierarchy_, junctions_.links()) {}

Millimetres Router::length(Spot from, NodeId to) const {
    return between(junctions_.positionOf(from), junctions_.positionOf(to));
}

Route Router::route(Spot from, NodeId to) const {
    const Position goal = junctions_.positionOf(to);
    Route route{{}, length(from, to)};
    if (route.length >= kUnreachable)
        throw std::logic_error("a route was asked for between parts of the city that are not joined");
    const Edge& first = adjacency_.edge(from.edge);
    const bool leavesByA = from.along + length({from.edge, 0}, to) == route.length;
    route.stretches.push_back({from.edge, from.along, leavesByA ? 0 : first.length});

    Millimetres remaining = route.length - (leavesByA ? from.along : first.length - from.along);
    EdgeId cameBy;
    for (NodeId node = leavesByA ? first.a : first.b; node != to;) {
        const auto isForward = [&](const Adjacency::Arc& arc) { return adjacency_.edge(arc.edge).a == node; };
        const auto leadsOn = [&](const Adjacency::Arc& arc) {
            const Position start = junctions_.positionOf(Spot{arc.edge, isForward(arc) ? 0 : arc.length});
            return arc.edge != cameBy &&
                   heading(start, isForward(arc) == junctions_.runsAlong(arc.edge), goal) == remaining;
        };
        // Some way must lead on, so the last that could needs no asking.
        const std::span arcs = adjacency_.arcsFrom(node);
        const Adjacency::Arc& arc =
            *std::find_if(arcs.begin(), arcs.end() - (arcs.back().edge == cameBy ? 2 : 1), leadsOn);
        route.stretches.push_back(
            {arc.edge, isForward(arc) ? 0 : arc.length, isForward(arc) ? arc.length : 0});
        remaining -= arc.length;
        cameBy = arc.edge;
        node = arc.to;
    }
    return route;
}

Millimetres Router::between(Position from, Position to) const {
    if (!to.link)
        return kUnreachable;
    const JunctionGraph::Link& start = junctions_.links()[from.link];
    const JunctionGraph::Link& end = junctions_.links()[to.link];
    const std::size_t ancestors = start.a == end.a ? 0 : hierarchy_.sharedAncestors(start.a, end.a);
    for (const JunctionId junction : {start.a, end.a, end.b, start.b})
        labels_.prefetch(junction, std::min(ancestors, hierarchy_.depthOf(junction)));
    return std::min(heading(from, false, to), heading(from, true, to));
}

Millimetres Router::heading(Position from, bool isTowardB, Position to) const {
    const JunctionGraph::Link& start = junctions_.links()[from.link];
    const JunctionGraph::Link& end = junctions_.links()[to.link];
    const Millimetres ahead = isTowardB ? to.along - from.along : from.along - to.along;
    const JunctionId junction = isTowardB ? start.b : start.a;
    const Millimetres onward = std::min(labels_.between(junction, end.a) + to.along,
                                        labels_.between(junction, end.b) + end.length - to.along);
    const Millimetres round =
        std::min(kUnreachable, (isTowardB ? start.length - from.along : from.along) + onward);
    return from.link == to.link && ahead >= 0 ? std::min(ahead, round) : round;
}

} // namespace workaday
