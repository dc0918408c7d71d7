#include "support/congested_networks.h"
#include "support/frank_wolfe.h"
#include "traffic/flow/assignment.h"

#include <gmock/gmock.h>

#include <cmath>

namespace workaday {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::Pair;
using testing::Pointwise;

/// Takes `fixed` + `slope` × flow.
FlowLink linear(double fixed, double slope) {
    const double freeTime = std::max(fixed, 1e-9);
    return {.freeTime = freeTime, .capacity = 1, .alpha = slope / freeTime, .beta = 1};
}

/// From node 0 to node 3 by 1 or by 2, and with a fifth link from 1 to 2.
LinkNetwork diamond(const std::vector<FlowLink>& links) {
    LinkNetwork network{4, {{0, 1}, {1, 3}, {0, 2}, {2, 3}, {1, 2}}, links};
    network.ends.resize(links.size());
    return network;
}

auto isNear(const std::vector<double>& flows, double tolerance) {
    return Pointwise(DoubleNear(tolerance), flows);
}

TEST(Assignment, TwoLinksWithTheSameEndsSettleAtEqualTimes) {
    const LinkNetwork network{2, {{0, 1}, {0, 1}, {0, 1}}, {{10, 1000}, {15, 1500}, {60, 5000}}};
    const Assignment found = Assigner(network, {{0, 1, 3000}}).run({});
    // By bisection on 10 (1 + 0.15 (x / 1000)⁴) = 15 (1 + 0.15 ((3000 − x) / 1500)⁴).
    EXPECT_THAT(found.flows, isNear({1486.8, 1513.2, 0}, 1));
    EXPECT_NEAR(found.times[0], found.times[1], 0.01);
    EXPECT_NEAR(found.flows[0] + found.flows[1], 3000, 1e-6);
}

TEST(Assignment, BraessMiddleLinkSlowsSixDriversFrom83To92) {
    std::vector links{linear(0, 10), linear(50, 1), linear(50, 1), linear(0, 10)};
    const Assignment without = Assigner(diamond(links), {{0, 3, 6}}).run({});
    EXPECT_THAT(without.flows, Each(DoubleNear(3, 0.003)));
    EXPECT_NEAR(without.totalTime / 6, 83, 0.05);

    links.push_back(linear(10, 1));
    const Assignment with = Assigner(diamond(links), {{0, 3, 6}}).run({});
    EXPECT_THAT(with.flows, isNear({4, 2, 2, 4, 2}, 0.002));
    EXPECT_NEAR(with.totalTime / 6, 92, 0.05);
}

TEST(Assignment, BraessFreeLinkSlows4000DriversFrom65To80) {
    std::vector links{linear(0, 0.01), linear(45, 0), linear(45, 0), linear(0, 0.01)};
    const Assignment without = Assigner(diamond(links), {{0, 3, 4000}}).run({});
    EXPECT_THAT(without.flows, Each(DoubleNear(2000, 2)));
    EXPECT_NEAR(without.totalTime / 4000, 65, 0.05);

    links.push_back({.freeTime = 0});
    const Assignment with = Assigner(diamond(links), {{0, 3, 4000}}).run({});
    EXPECT_THAT(with.flows, isNear({4000, 0, 0, 4000, 4000}, 2));
    EXPECT_NEAR(with.totalTime / 4000, 80, 0.05);
}

TEST(Assignment, OneRoundCarriesEveryTripOnceWhateverTheDecay) {
    // A chain, with a loop and a way back that take no time.
    const LinkNetwork network{3, {{0, 1}, {1, 2}, {1, 1}, {1, 0}}, {{0, 10}, {1, 10}, {0, 10}, {0, 10}}};
    const std::vector<Demand> demand{{0, 2, 5}, {1, 2, 700}, {0, 1, 30}, {0, 2, 1}, {1, 1, 9}, {2, 0, 0}};
    for (const double decay : {0.01, 0.9})
        EXPECT_THAT(Assigner(network, demand).run({1, decay}).flows, isNear({36, 706, 0, 0}, 1e-9));
}

TEST(Assignment, FindsThePairsThatHaveTripsAndNoRoute) {
    const LinkNetwork network = diamond(std::vector<FlowLink>(5));
    EXPECT_THAT(Assigner(network, {{3, 0, 1}, {0, 3, 1}, {2, 0, 0}, {2, 1, 1}}).pairsWithoutRoute(),
                ElementsAre(Pair(2, 1), Pair(3, 0)));
}

TEST(FrankWolfe, FindsBraessFlows) {
    const LinkNetwork network =
        diamond({linear(0, 10), linear(50, 1), linear(50, 1), linear(0, 10), linear(10, 1)});
    EXPECT_THAT(solveByFrankWolfe(network, {{0, 3, 6}}, 1e-8, 1000).flows, isNear({4, 2, 2, 4, 2}, 1e-4));
}

class CongestedGrids : public testing::TestWithParam<GridRecipe> {};

TEST_P(CongestedGrids, ComeWithinHalfAPercentOfFrankWolfe) {
    const auto [network, demand] = congestedGrid(GetParam());
    const Equilibrium reference = solveByFrankWolfe(network, demand, 1e-5, 10'000);
    ASSERT_LT(reference.relativeGap, 1e-4);
    const Assignment found = Assigner(network, demand).run({});

    double difference = 0;
    double flow = 0;
    double freeTime = 0;
    for (std::size_t link = 0; link < network.links.size(); ++link) {
        difference += std::abs(found.flows[link] - reference.flows[link]);
        flow += reference.flows[link];
        freeTime += reference.flows[link] * network.links[link].freeTime;
    }
    EXPECT_GT(found.totalTime, 1.2 * freeTime) << "it is not congested";
    EXPECT_LT(difference / flow, 0.005);
    EXPECT_NEAR(found.relativeGap, relativeGapOf(found.flows, network, demand), 1e-9);
    RecordProperty("error", testing::PrintToString(difference / flow));
    RecordProperty("gap", testing::PrintToString(found.relativeGap));
}

INSTANTIATE_TEST_SUITE_P(Assignment, CongestedGrids,
                         testing::Values(GridRecipe{6, 1, 1, 0.3, 1}, GridRecipe{6, 36, 36, 1, 2},
                                         GridRecipe{11, 5, 10, 0.5, 3}, GridRecipe{11, 121, 10, 1, 4},
                                         GridRecipe{16, 1, 1, 0.15, 5}, GridRecipe{16, 4, 20, 0.4, 6},
                                         GridRecipe{16, 128, 20, 0.7, 7}),
                         [](const testing::TestParamInfo<GridRecipe>& grid) {
                             return "Side" + std::to_string(grid.param.side) + "Origins" +
                                    std::to_string(grid.param.origins);
                         });

} // namespace
} // namespace workaday
