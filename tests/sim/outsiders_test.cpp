// People who wait outside are no part of the city's figures.
#include "sim/run.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

TEST(Outsiders, CountInNoShareAndNoMeanAlsoAfterABranch) {
    Scenario scenario = town({"people.count=10", "people.head=rules", "people.start_outside=true",
                              "needs.hunger.growth=0", "needs.hunger.start=[0.25,0.25]"});
    scenario.rules.text = R"(
        enter(P, Home) if began clock(1, 6, 10), outside(P), number(P) < 3, home(P, Home).
        destination(0, Home, sleep) if person(0), home(0, Home).
        change(0, hunger, 0.5) if began clock(1, 6, 15).
        leave(2) if began clock(1, 6, 15).
    )";
    workaday::Run run(scenario);
    run.advanceTo(at(1, 6, 20));
    run.takeCheckpoint();
    run.advanceTo(at(1, 6, 30));
    const std::vector<Bin> bins = run.record().binsBetween(at(1, 6), at(1, 6, 30));
    ASSERT_EQ(bins.size(), 3);
    const StatusId sleep = statusOf(findNamed(scenario.activities, "sleep"));
    EXPECT_EQ(bins[0].shares, PerStatus<float>());
    // One sleeps for ten minutes, one idles for ten and one for five.
    EXPECT_NEAR(bins[1].shares[sleep], 10.0 / 25, 0.02);
    EXPECT_FLOAT_EQ(bins[2].shares[sleep], 0.5F);
    EXPECT_FLOAT_EQ(bins[2].shares[kIdleStatus], 0.5F);
    EXPECT_FLOAT_EQ(bins[2].meanNeeds[findNamed(scenario.needs, "hunger")], (0.75F + 0.25F) / 2);

    workaday::Run branch(run.record(), at(1, 6, 25), {});
    branch.advanceTo(at(1, 6, 30));
    EXPECT_EQ(branch.record().binsBetween(at(1, 6), at(1, 6, 30)), bins);
}

} // namespace
} // namespace workaday
