#include "routing/adjacency.h"

#include <numeric>

namespace workaday {

Adjacency::Adjacency(const WalkGraph& graph)
    : edges_(graph.edges), firstArc_(graph.nodes.size() + 1), arcs_(2 * graph.edges.size()) {
    for (const Edge& each : edges_) {
        for (const NodeId end : {each.a, each.b})
            firstArc_[end.index() + 1] += each.isClosed ? 0 : 1;
    }
    std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());

    std::vector<std::uint32_t> nextArc = firstArc_;
    for (const EdgeId id : edges_.ids()) {
        const Edge& each = edges_[id];
        if (each.isClosed)
            continue;
        arcs_[nextArc[each.a.index()]++] = {each.b, id, each.length};
        arcs_[nextArc[each.b.index()]++] = {each.a, id, each.length};
    }
}

} // namespace workaday
