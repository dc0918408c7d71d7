#include "routing/router.h"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace workaday {
namespace {

/// Going back asks about every way at a junction, so before this share the whole route costs less.
constexpr double kLeastShareFromEnd = 0.4;

} // namespace

Router::Router(const WalkGraph& graph)
    : adjacency_(graph), junctions_(graph, adjacency_), hierarchy_(junctions_),
      labels_(hierarchy_, junctions_.links()) {}

Millimetres Router::length(Spot from, NodeId to) const {
    const Position goal = junctions_.positionOf(to);
    return goal.link ? length(anchorOf(from), anchorOf(goal)) : kUnreachable;
}

Millimetres Router::length(const Anchor& from, const Anchor& to) const {
    const Millimetres round = labels_.between(from.exits, to.exits);
    return from.link == to.link ? std::min(std::abs(to.along() - from.along()), round) : round;
}

Route Router::route(Spot from, NodeId to) const {
    Route route{{}, length(from, to)};
    if (route.length >= kUnreachable)
        throw std::logic_error("a route was asked for between parts of the city that are not joined");
    const Anchor goal = anchorOf(junctions_.positionOf(to));
    const Edge& first = adjacency_.edge(from.edge);
    const bool leavesByA = from.along + length({from.edge, 0}, to) == route.length;
    route.stretches.push_back({from.edge, from.along, leavesByA ? 0 : first.length});

    Millimetres remaining = route.length - (leavesByA ? from.along : first.length - from.along);
    EdgeId cameBy;
    for (NodeId node = leavesByA ? first.a : first.b; node != to;) {
        const auto leadsOn = [&](const Adjacency::Arc& arc) {
            return arc.edge != cameBy && lengthBy(node, arc, goal) == remaining;
        };
        // Some way must lead on, so the last that could needs no asking.
        const std::span arcs = adjacency_.arcsFrom(node);
        const Adjacency::Arc& arc =
            *std::find_if(arcs.begin(), arcs.end() - (arcs.back().edge == cameBy ? 2 : 1), leadsOn);
        const Millimetres start = isForward(node, arc) ? 0 : arc.length;
        route.stretches.push_back({arc.edge, start, arc.length - start});
        remaining -= arc.length;
        cameBy = arc.edge;
        node = arc.to;
    }
    return route;
}

/// It goes back from the end. As far as all shortest walks agree, the rule for ties has no say.
Spot Router::spotAt(Spot from, NodeId to, double share) const {
    const Millimetres whole = share < kLeastShareFromEnd ? kUnreachable : length(from, to);
    if (whole < kUnreachable) {
        const Anchor start = anchorOf(from);
        const auto walked = static_cast<Millimetres>(share * whole);
        EdgeId cameBy;
        NodeId node = to;
        for (Millimetres reached = whole; walked > 0 && walked <= reached;) {
            const Adjacency::Arc* arc = onlyWayOn(node, cameBy, start, reached);
            if (!arc || arc->edge == from.edge)
                break;
            if (const Millimetres back = reached - walked; back < arc->length)
                return {arc->edge, isForward(node, *arc) ? back : arc->length - back};
            reached -= arc->length;
            cameBy = arc->edge;
            node = arc->to;
        }
    }
    return route(from, to).spotAt(share);
}

Millimetres Router::lengthBy(NodeId node, const Adjacency::Arc& arc, const Anchor& to) const {
    const bool isFromA = isForward(node, arc);
    const bool isTowardB = isFromA == junctions_.runsAlong(arc.edge);
    Anchor from = anchorOf(Spot{arc.edge, isFromA ? 0 : arc.length});
    const Millimetres ahead = isTowardB ? to.along() - from.along() : from.along() - to.along();
    from.exits.distances[isTowardB ? 0 : 1] = kUnreachable;
    const Millimetres round = labels_.between(from.exits, to.exits);
    return from.link == to.link && ahead >= 0 ? std::min(ahead, round) : round;
}

const Adjacency::Arc* Router::onlyWayOn(NodeId node, EdgeId cameBy, const Anchor& to,
                                        Millimetres remaining) const {
    const std::span arcs = adjacency_.arcsFrom(node);
    const bool hasChoice = arcs.size() > (cameBy ? 2 : 1);
    const Adjacency::Arc* found = nullptr;
    for (const Adjacency::Arc& arc : arcs) {
        if (arc.edge == cameBy || (hasChoice && lengthBy(node, arc, to) != remaining))
            continue;
        if (found)
            return nullptr;
        found = &arc;
    }
    return found;
}

} // namespace workaday
