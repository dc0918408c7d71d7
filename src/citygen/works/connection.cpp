#include "citygen/works/connection.h"

#include "base/disjoint_sets.h"
#include "city/walk_index.h"

namespace workaday {
namespace {

/// The nodes that open edges join, each set named by its lowest.
class Parts {
public:
    explicit Parts(const WalkGraph& walks) : sets_(walks.nodes.size()) {
        for (const Edge& edge : walks.edges)
            if (!edge.isClosed)
                sets_.join(edge.a.index(), edge.b.index());
    }

    NodeId of(NodeId node) { return NodeId(sets_.of(node.index())); }

private:
    DisjointSets sets_;
};

NodeId mainPartOf(const City& city, Parts& parts) {
    struct Size {
        bool hasEdge = false;
        int places = 0;
        std::int64_t length = 0;

        auto operator<=>(const Size&) const = default;
    };
    IdVector<NodeId, Size> sizes(city.walks.nodes.size());
    for (const Edge& edge : city.walks.edges) {
        Size& size = sizes[parts.of(edge.a)];
        size.hasEdge = size.hasEdge || !edge.isClosed;
        size.length += edge.isClosed ? 0 : edge.length;
    }
    for (const Place& place : city.places)
        sizes[parts.of(place.door)].places += place.isGone() ? 0 : 1;
    return NodeId(static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin()));
}

} // namespace

void keepConnected(City& city) {
    WalkGraph& walks = city.walks;
    Parts parts(walks);
    const NodeId main = mainPartOf(city, parts);
    IdVector<NodeId, EdgeId> edgesFrom(walks.nodes.size());
    for (const EdgeId id : walks.edges.ids()) {
        Edge& edge = walks.edges[id];
        edge.isClosed = edge.isClosed || parts.of(edge.a) != main;
        if (!edge.isClosed && (!edgesFrom[edge.a] || edge.kind == EdgeKind::Pavement))
            edgesFrom[edge.a] = id;
    }

    std::optional<WalkIndex> index;
    for (Place& place : city.places) {
        if (place.isInUse() && parts.of(place.door) != main)
            place.use = PlaceUse::CutOff;
        if (place.doorEdge && !walks.edges[place.doorEdge].isClosed &&
            walks.edges[place.doorEdge].a == place.door)
            continue;
        if (!edgesFrom[place.door]) {
            if (!index)
                index.emplace(walks);
            const Spot spot = index->nearestTo(walks.nodes[place.door]);
            const Edge& edge = walks.edges[spot.edge];
            place.door = 2 * spot.along > edge.length && edgesFrom[edge.b] ? edge.b : edge.a;
        }
        place.doorEdge = edgesFrom[place.door];
    }
}

} // namespace workaday
