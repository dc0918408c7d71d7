#include "routing/adjacency.h"

#include <numeric>

namespace workaday {

Adjacency::Adjacency(const WalkGraph& graph)
    : edges_(graph.edges), firstArc_(graph.nodes.size() + 1), arcs_(2 * graph.edges.size()) {
    for (const Edge& each : edges_) {
        ++firstArc_[each.a.index() + 1];
        ++firstArc_[each.b.index() + 1];
    }
    std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());

    std::vector<std::uint32_t> nextArc = firstArc_;
    for (const EdgeId id : edges_.ids()) {
        const Edge& each = edges_[id];
        arcs_[nextArc[each.a.index()]++] = {each.b, id, each.length};
        arcs_[nextArc[each.b.index()]++] = {each.a, id, each.length};
    }
}

} // namespace workaday
