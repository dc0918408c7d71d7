#include "routing/junction_graph.h"

#include <numeric>

namespace workaday {

JunctionGraph::JunctionGraph(const WalkGraph& graph, const Adjacency& adjacency)
    : placements_(graph.edges.size()), positions_(graph.nodes.size()) {
    IdVector<NodeId, JunctionId> junctionAt(graph.nodes.size());
    const auto addLinksFrom = [&](NodeId node) {
        for (const Adjacency::Arc& arc : adjacency.arcsFrom(node))
            if (!placements_[arc.edge].start.link)
                addLink(adjacency, junctionAt, node, arc);
    };
    for (const NodeId node : graph.nodes.ids())
        if (const std::size_t arcs = adjacency.arcsFrom(node).size(); arcs != 2 && arcs != 0)
            junctionAt[node] = junctions_.add(graph.nodes[node]);
    for (const NodeId node : graph.nodes.ids())
        if (junctionAt[node])
            addLinksFrom(node);
    // What is left are rings that join nothing. Each needs one junction to begin and end at.
    for (const NodeId node : graph.nodes.ids()) {
        if (!junctionAt[node] && !positions_[node].link && !adjacency.arcsFrom(node).empty()) {
            junctionAt[node] = junctions_.add(graph.nodes[node]);
            addLinksFrom(node);
        }
    }
    listNeighbours();
}

void JunctionGraph::listNeighbours() {
    firstNeighbour_.resize(junctions_.size() + 1);
    for (const Link& link : links_)
        for (const JunctionId end : {link.a, link.b})
            ++firstNeighbour_[end.index()];
    std::inclusive_scan(firstNeighbour_.begin(), firstNeighbour_.end(), firstNeighbour_.begin());
    neighbours_.resize(2 * links_.size());
    for (const auto& [a, b, length] : links_) {
        neighbours_[--firstNeighbour_[a.index()]] = {b, length};
        neighbours_[--firstNeighbour_[b.index()]] = {a, length};
    }
}

void JunctionGraph::addLink(const Adjacency& adjacency, const IdVector<NodeId, JunctionId>& junctionAt,
                            NodeId from, Adjacency::Arc arc) {
    const LinkId link = links_.add({junctionAt[from]});
    positions_[from] = {link, 0};
    for (Millimetres& length = links_[link].length;; arc = adjacency.arcAfter(arc)) {
        const bool runsAlong = adjacency.edge(arc.edge).b == arc.to;
        placements_[arc.edge] = {{link, runsAlong ? length : length + arc.length}, runsAlong};
        length += arc.length;
        positions_[arc.to] = {link, length};
        if (junctionAt[arc.to])
            break;
    }
    links_[link].b = junctionAt[arc.to];
}

} // namespace workaday
