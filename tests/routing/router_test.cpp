#include "base/dice.h"
#include "citygen/grid.h"
#include "routing/nearest_places.h"
#include "routing/router.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <set>

namespace workaday {
namespace {

/// With short whole lengths, so that many walks tie; and with doors, dead ends, doubled streets, loops, a
/// ring that joins nothing, and a node with no edge.
WalkGraph irregularGraph(Dice& dice, std::size_t junctions) {
    WalkGraph graph;
    const auto addNode = [&] { return graph.nodes.add({dice.between(0, 100), dice.between(0, 100)}); };
    const auto addEdge = [&](NodeId a, NodeId b) {
        if (dice.chance(0.5))
            std::swap(a, b);
        graph.edges.add({a, b, static_cast<Millimetres>(1 + dice.below(4))});
    };
    const auto addStreet = [&](NodeId from, NodeId to) {
        for (std::size_t doors = dice.below(3) + (from == to ? 1 : 0); doors > 0; --doors) {
            const NodeId door = addNode();
            addEdge(std::exchange(from, door), door);
        }
        addEdge(from, to);
    };
    for (std::size_t node = 0; node < junctions; ++node)
        addNode();
    for (std::size_t street = 0; street < 3 * junctions / 2; ++street)
        addStreet(NodeId(dice.below(junctions)), NodeId(dice.below(junctions)));
    const NodeId ring = addNode();
    addStreet(ring, ring);
    addNode();
    return graph;
}

IdVector<NodeId, Millimetres> dijkstra(const Adjacency& adjacency, NodeId source) {
    IdVector<NodeId, Millimetres> distances(adjacency.nodeCount(), kUnreachable);
    for (std::set<std::pair<Millimetres, NodeId>> frontier{{0, source}}; !frontier.empty();) {
        const auto [distance, node] = frontier.extract(frontier.begin()).value();
        if (distances[node] < kUnreachable)
            continue;
        distances[node] = distance;
        for (const Adjacency::Arc& arc : adjacency.arcsFrom(node))
            frontier.emplace(distance + arc.length, arc.to);
    }
    return distances;
}

/// The edges after the first, by the rule for ties.
std::vector<EdgeId> edgesDown(const Adjacency& adjacency, const IdVector<NodeId, Millimetres>& distances,
                              NodeId node) {
    std::vector<EdgeId> edges;
    while (distances[node] > 0) {
        const Adjacency::Arc& next =
            *std::ranges::find_if(adjacency.arcsFrom(node), [&](const Adjacency::Arc& arc) {
                return distances[arc.to] + arc.length == distances[node];
            });
        edges.push_back(next.edge);
        node = next.to;
    }
    return edges;
}

Spot anySpot(const WalkGraph& graph, Dice& dice) {
    const EdgeId edge(dice.below(graph.edges.size()));
    return {edge,
            static_cast<Millimetres>(dice.below(static_cast<std::size_t>(graph.edges[edge].length) + 1))};
}

void expectDijkstrasRoutes(const WalkGraph& graph, Dice& dice) {
    const Router router(graph);
    for (int query = 0; query < 400; ++query) {
        const NodeId to(dice.below(graph.nodes.size()));
        const IdVector<NodeId, Millimetres> distances = dijkstra(router.adjacency(), to);
        const Spot from = anySpot(graph, dice);
        const Edge& edge = graph.edges[from.edge];
        const Millimetres byA = from.along + distances[edge.a];
        const Millimetres shortest =
            std::min({byA, edge.length - from.along + distances[edge.b], kUnreachable});
        ASSERT_EQ(router.length(from, to), shortest);
        if (shortest == kUnreachable)
            continue;
        std::vector<EdgeId> edges;
        Millimetres walked = 0;
        for (const Route::Stretch& stretch : router.route(from, to).stretches) {
            edges.push_back(stretch.edge);
            walked += std::abs(stretch.to - stretch.from);
        }
        ASSERT_EQ(walked, shortest);
        ASSERT_TRUE(
            std::ranges::equal(std::span(edges).subspan(1),
                               edgesDown(router.adjacency(), distances, byA == shortest ? edge.a : edge.b)));
    }
}

TEST(Router, GivesDijkstrasLengthsAndPathsOnIrregularGraphs) {
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed, Purpose("graph"));
        expectDijkstrasRoutes(irregularGraph(dice, 1 + 2 * seed), dice);
    }
}

TEST(Router, GivesDijkstrasLengthsAndPathsInTheTown) {
    Dice dice(1, Purpose("spots"));
    expectDijkstrasRoutes(generateGrid(town()).walks, dice);
}

/// A grid of side k can be cut so that no junction has more than 3k ancestors, and a block has four corners.
TEST(Router, CutsAGridWellEnoughToKeepItsLabelsShort) {
    constexpr std::size_t kSide = std::size_t{2} * 24;
    const Router router(generateGrid(town({"city.blocks=24"})).walks);
    EXPECT_LT(router.labelBytes(), kSide * kSide * 3 * kSide * sizeof(Millimetres));
}

TEST(NearestPlaces, AreTheFirstOfAllPlacesSortedByWalk) {
    const City city = generateGrid(town());
    const Router router(city.walks);
    Dice dice(1, Purpose("spots"));
    for (const std::size_t every : {5, 200}) {
        std::vector<PlaceId> among;
        for (std::size_t place = 0; place < city.places.size(); place += every)
            among.emplace_back(place);
        const NearestPlaces nearest(city, router.adjacency(), among, 3);

        for (int query = 0; query < 300; ++query) {
            const Spot from = anySpot(city.walks, dice);
            std::vector<Destination> all;
            for (const PlaceId place : among)
                all.push_back({place, router.length(from, city.places[place].door)});
            std::ranges::stable_sort(all, {}, &Destination::distance);
            all.resize(std::min<std::size_t>(3, all.size()));
            EXPECT_TRUE(std::ranges::equal(nearest.from(city.walks.edges[from.edge], from.along), all));
        }
    }
}

} // namespace
} // namespace workaday
