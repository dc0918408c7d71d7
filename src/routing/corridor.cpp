#include "routing/corridor.h"

#include <utility>

namespace workaday {
namespace {

struct Mark {
    std::uint64_t climb = 0;
    Millimetres remaining = 0;
};

// Kept from one corridor to the next, so that none has to clear a mark for every junction.
thread_local std::vector<Mark> marks;
thread_local std::uint64_t climbs = 0;

} // namespace

Corridor::Corridor(const JunctionGraph& graph, const Hierarchy& hierarchy, const HubLabels& labels,
                   Position from, Position to, Millimetres length)
    : graph_(graph), hierarchy_(hierarchy), labels_(labels), firstClimb_(climbs + 1) {
    marks.resize(std::max(marks.size(), graph.junctions().size()));
    const auto endsOf = [&](Position position) {
        const JunctionGraph::Link& link = graph.links()[position.link];
        return std::array{std::pair(link.a, position.along), std::pair(link.b, link.length - position.along)};
    };
    for (const auto& [start, toStart] : endsOf(from)) {
        for (const auto& [end, fromEnd] : endsOf(to)) {
            const Millimetres* up = labels.labelOf(start);
            const Millimetres* down = labels.labelOf(end);
            const Millimetres between = length - toStart - fromEnd;
            const std::size_t shared =
                hierarchy.sharedAncestors(hierarchy.turnOf(start), hierarchy.turnOf(end));
            for (std::size_t depth = 0; depth < shared; ++depth) {
                if (up[depth] + down[depth] != between)
                    continue;
                climb(start, depth, down[depth] + fromEnd, true);
                climb(end, depth, down[depth] + fromEnd, false);
            }
        }
    }
}

Millimetres Corridor::remainingFrom(JunctionId junction) const {
    const Mark& mark = marks[junction.index()];
    return mark.climb >= firstClimb_ ? mark.remaining : kUnreachable;
}

void Corridor::climb(JunctionId from, std::size_t hubDepth, Millimetres atHub, bool isTowardStart) {
    const std::uint64_t number = ++climbs;
    for (std::vector<JunctionId> open{from}; !open.empty();) {
        const JunctionId junction = open.back();
        open.pop_back();
        const Millimetres toHub = labels_.labelOf(junction)[hubDepth];
        if (std::exchange(marks[junction.index()], {number, isTowardStart ? atHub + toHub : atHub - toHub})
                .climb == number)
            continue;
        // A neighbour is an ancestor or a descendant, so one that is no higher than the hub lies under it.
        for (const auto& [next, length] : graph_.neighboursOf(junction))
            if (hierarchy_.depthOf(next) >= hubDepth && labels_.labelOf(next)[hubDepth] + length == toHub)
                open.push_back(next);
    }
}

} // namespace workaday
