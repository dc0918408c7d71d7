#include "citygen/works/connection.h"

#include "city/walk_index.h"

namespace workaday {
namespace {

std::size_t mainPartOf(const City& city, DisjointSets& parts) {
    struct Size {
        bool hasEdge = false;
        int places = 0;
        std::int64_t length = 0;

        auto operator<=>(const Size&) const = default;
    };
    std::vector<Size> sizes(city.walks.nodes.size());
    for (const Edge& edge : city.walks.edges) {
        Size& size = sizes[parts.of(edge.a.index())];
        size.hasEdge = size.hasEdge || !edge.isClosed;
        size.length += edge.isClosed ? 0 : edge.length;
    }
    for (const Place& place : city.places)
        sizes[parts.of(place.door.index())].places += place.isGone() ? 0 : 1;
    return static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
}

} // namespace

DisjointSets partsOf(const WalkGraph& walks) {
    DisjointSets parts(walks.nodes.size());
    for (const Edge& edge : walks.edges)
        if (!edge.isClosed)
            parts.join(edge.a.index(), edge.b.index());
    return parts;
}

void keepConnected(City& city) {
    WalkGraph& walks = city.walks;
    DisjointSets parts = partsOf(walks);
    const std::size_t main = mainPartOf(city, parts);
    IdVector<NodeId, EdgeId> edgesFrom(walks.nodes.size());
    for (const EdgeId id : walks.edges.ids()) {
        Edge& edge = walks.edges[id];
        edge.isClosed = edge.isClosed || parts.of(edge.a.index()) != main;
        if (!edge.isClosed && (!edgesFrom[edge.a] || edge.kind == EdgeKind::Pavement))
            edgesFrom[edge.a] = id;
    }

    std::optional<WalkIndex> index;
    for (Place& place : city.places) {
        if (place.isInUse() && parts.of(place.door.index()) != main)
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
