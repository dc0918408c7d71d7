#include "traffic/flow/flow_estimator.h"

#include <gmock/gmock.h>

#include <cmath>

namespace workaday {
namespace {

/// One round in which link 0 gains `trips`, evenly over the slices.
void goRound(FlowEstimator& estimator, double decay, std::size_t slices, double trips) {
    for (std::size_t slice = 0; slice < slices; ++slice) {
        estimator.beginSlice(decay, slices);
        estimator.add(0, trips / static_cast<double>(slices));
    }
}

FlowEstimator oneLink() {
    FlowEstimator estimator;
    estimator.setLinks({{.freeTime = 10, .capacity = 50}});
    return estimator;
}

TEST(FlowEstimator, ACountFollowsTheGeometricSeriesToItsSum) {
    for (const double decay : {0.5, 0.8, 0.95}) {
        for (const std::size_t slices : {1, 7, 64}) {
            FlowEstimator estimator = oneLink();
            double series = 0;
            for (int round = 0; round < 500; ++round) {
                goRound(estimator, decay, slices, 120);
                series = series * decay + 120;
                ASSERT_NEAR(estimator.count(0), series, 1e-6);
            }
            EXPECT_NEAR(estimator.count(0), 120 / (1 - decay), 1e-6);
        }
    }
}

TEST(FlowEstimator, TheFlowAndItsTimeAreRightFromTheFirstRound) {
    FlowEstimator estimator = oneLink();
    EXPECT_EQ(estimator.flow(0), 0);
    EXPECT_EQ(estimator.times()[0], 10);
    for (int round = 0; round < 5; ++round) {
        goRound(estimator, 0.9, 16, 100);
        estimator.updateTimes();
        EXPECT_NEAR(estimator.flow(0), 100, 1e-9);
        EXPECT_NEAR(estimator.times()[0], 10 * (1 + 0.15 * 16), 1e-9);
    }
}

TEST(FlowEstimator, TheFlowDoesNotPulseWithinARound) {
    FlowEstimator estimator = oneLink();
    for (int slice = 0; slice < 200; ++slice) {
        estimator.beginSlice(0.5, 20);
        estimator.add(0, 5);
        ASSERT_NEAR(estimator.flow(0), 100, 1e-9) << slice;
    }
}

TEST(FlowEstimator, ALinkThatGainsNothingDiesAwayAtTheRateOfDecay) {
    FlowEstimator estimator = oneLink();
    for (int round = 0; round < 200; ++round)
        goRound(estimator, 0.8, 10, 100);
    for (int round = 1; round <= 20; ++round) {
        goRound(estimator, 0.8, 10, 0);
        EXPECT_NEAR(estimator.count(0), 500 * std::pow(0.8, round), 1e-6);
        EXPECT_NEAR(estimator.flow(0), 100 * std::pow(0.8, round), 1e-6);
    }
}

TEST(FlowEstimator, AnotherDecayDoesNotMoveASteadyFlow) {
    FlowEstimator estimator = oneLink();
    for (const double decay : {0.5, 0.99, decayOfHalfLife(3)}) {
        goRound(estimator, decay, 10, 100);
        EXPECT_NEAR(estimator.flow(0), 100, 1e-9);
    }
    EXPECT_NEAR(std::pow(decayOfHalfLife(3), 3), 0.5, 1e-12);
}

TEST(FlowEstimator, ItsOwnTimesOnTwoParallelRoadsSettleEqual) {
    // 10 + x / 100 = 15 + (2000 − x) / 200 at x = 1000.
    FlowEstimator estimator;
    estimator.setLinks({{10, 1000, 1, 1}, {15, 3000, 1, 1}});
    for (int slice = 0; slice < 100 * 100; ++slice) {
        estimator.beginSlice(0.85, 100);
        estimator.add(estimator.times()[0] <= estimator.times()[1] ? 0 : 1, 20);
        estimator.updateTimes();
    }
    EXPECT_NEAR(estimator.flow(0), 1000, 5);
    EXPECT_THAT(estimator.times(), testing::Each(testing::DoubleNear(20, 0.05)));
}

} // namespace
} // namespace workaday
