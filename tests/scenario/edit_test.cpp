#include "base/error.h"
#include "scenario/edit.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace workaday {
namespace {

TEST(Edit, ItsInverseRestoresTheScenario) {
    Scenario scenario = town();
    const Edit inverse = applyEdit(scenario, {{"needs", "backlog", "hours"}, Span{9, 17}});
    EXPECT_EQ(scenario.needs[NeedId(3)].hours, (Span{9, 17}));
    applyEdit(scenario, inverse);
    EXPECT_EQ(scenario, town());
}

TEST(Edit, ARefusedEditChangesNothing) {
    Scenario scenario = town();
    EXPECT_THROW(applyEdit(scenario, {{"city", "blocks"}, 2.0}), InputError);
    EXPECT_THROW(applyEdit(scenario, {{"needs", "thirst", "growth"}, 0.1}), InputError);
    EXPECT_EQ(scenario, town());
}

TEST(Edit, TheImpactOfAChangeIsThatOfItsGravestPart) {
    EXPECT_EQ(impactOfChange(town(), town({"people.avoidance=1"})), Applies::Drawing);
    EXPECT_EQ(impactOfChange(town(), town({"people.avoidance=1", "needs.backlog.enabled=false"})),
              Applies::Live);
    EXPECT_EQ(impactOfChange(town(), town({"seed=2", "people.head=random"})), Applies::Restart);
    EXPECT_EQ(impactOfChange(town(), town({"needs.social.removed=true"})), Applies::Restart);
}

TEST(Edit, ARefusalShowsOnlyTheStartOfALongValue) {
    Scenario scenario = town();
    try {
        applyEdit(scenario, {{"city", "edits"}, std::vector<std::string>(2001, "demolish at 20,30")});
        FAIL();
    } catch (const InputError& error) {
        const std::string message = error.what();
        EXPECT_LT(message.size(), 250U);
        EXPECT_NE(message.find("…; use a list of at most 2000 edits"), std::string::npos);
    }
}

} // namespace
} // namespace workaday
