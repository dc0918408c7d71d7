#include "rules/run/exact_sum.h"

#include <gtest/gtest.h>

#include <cmath>

namespace workaday::rules {
namespace {

TEST(ExactSum, IsInfiniteWhileItIsTooLargeToHold) {
    ExactSum sum;
    sum.add(0.5);
    for (int term = 0; term < 20'000; ++term)
        sum.add(9e14);
    EXPECT_TRUE(std::isinf(sum.value()));
    for (int term = 0; term < 20'000; ++term)
        sum.add(-9e14);
    EXPECT_EQ(sum.value(), 0.5);
}

} // namespace
} // namespace workaday::rules
