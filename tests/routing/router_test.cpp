#include "base/dice.h"
#include "citygen/grid.h"
#include "routing/nearest_places.h"
#include "routing/router.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

/// Connected, with short whole lengths, so that many walks tie.
WalkGraph irregularGraph(Dice& dice, std::size_t nodes) {
    WalkGraph graph;
    graph.nodes = IdVector<NodeId, Vec2>(nodes);
    const auto join = [&](std::size_t a, std::size_t b) {
        graph.edges.add({NodeId(a), NodeId(b), static_cast<Millimetres>(1 + dice.below(9))});
    };
    for (std::size_t node = 1; node < nodes; ++node) {
        join(node, dice.below(node));
        join(dice.below(node), node);
    }
    return graph;
}

std::vector<std::vector<Millimetres>> floydWarshall(const WalkGraph& graph) {
    const std::size_t count = graph.nodes.size();
    std::vector table(count, std::vector(count, kUnreachable));
    for (const Edge& edge : graph.edges) {
        Millimetres& known = table[edge.a.index()][edge.b.index()];
        table[edge.b.index()][edge.a.index()] = known = std::min(known, edge.length);
    }
    for (std::size_t via = 0; via < count; ++via) {
        table[via][via] = 0;
        for (std::size_t from = 0; from < count; ++from)
            for (std::size_t to = 0; to < count; ++to)
                table[from][to] = std::min(table[from][to], table[from][via] + table[via][to]);
    }
    return table;
}

Spot anySpot(const WalkGraph& graph, Dice& dice) {
    const EdgeId edge(dice.below(graph.edges.size()));
    return {edge,
            static_cast<Millimetres>(dice.below(static_cast<std::size_t>(graph.edges[edge].length) + 1))};
}

TEST(Router, FindsTheShortestWalkOnIrregularGraphs) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed, Purpose("graph"));
        const WalkGraph graph = irregularGraph(dice, 40);
        const auto table = floydWarshall(graph);
        const Router router(graph);
        for (int query = 0; query < 100; ++query) {
            const Spot from = anySpot(graph, dice);
            const Edge& edge = graph.edges[from.edge];
            const std::size_t to = dice.below(40);
            const Millimetres shortest = std::min(from.along + table[edge.a.index()][to],
                                                  edge.length - from.along + table[edge.b.index()][to]);
            EXPECT_EQ(router.length(from, NodeId(to)), shortest);

            Millimetres walked = 0;
            for (const Route::Stretch& stretch : router.route(from, NodeId(to)).stretches)
                walked += std::abs(stretch.to - stretch.from);
            EXPECT_EQ(walked, shortest);
        }
    }
}

TEST(Router, SearchesOnceForEachDestination) {
    Dice dice(1, Purpose("graph"));
    const WalkGraph graph = irregularGraph(dice, 40);
    const Router router(graph);
    for (std::size_t query = 0; query < 100; ++query)
        router.route(anySpot(graph, dice), NodeId(query % 3));
    EXPECT_EQ(router.searchCount(), 3);
}

TEST(Router, StaysWithinItsBudgetAndGivesTheSameRoutes) {
    Dice dice(1, Purpose("graph"));
    const WalkGraph graph = irregularGraph(dice, 40);
    const Router roomy(graph);
    const Router cramped(graph, 500);
    for (int query = 0; query < 500; ++query) {
        const Spot from = anySpot(graph, dice);
        const NodeId to(dice.below(40));
        EXPECT_TRUE(cramped.route(from, to) == roomy.route(from, to));
        EXPECT_LE(cramped.rememberedBytes(), 500);
    }
    EXPECT_GT(cramped.searchCount(), roomy.searchCount());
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
