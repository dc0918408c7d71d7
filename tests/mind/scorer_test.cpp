#include "analysis/term_words.h"
#include "analysis/trial.h"
#include "mind/curves.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

#include <cmath>

namespace workaday {
namespace {

/// The levels are those of fatigue, hunger, social and backlog.
double scoreOf(const std::vector<std::string>& settings, PerNeed<double> levels, const Prospect& prospect,
               double trait = 0.5) {
    const Model model(town(settings));
    const GroupId group = model.scenario().groups.empty() ? GroupId() : GroupId(0);
    return score(model, {model.profileOf(group), at(2, 18), levels, {{trait}}}, prospect);
}

TEST(TownScorer, GivesTheWorkedValues) {
    EXPECT_NEAR(scoreOf({}, {{0, 0.80}}, {kEat, 40 * kMinute}), 0.573, 5e-4);
    EXPECT_NEAR(scoreOf({}, {{0, 0.70}}, {kEat, 5 * kMinute}), 0.482, 5e-4);
    EXPECT_NEAR(scoreOf({}, {{0, 0.77}}, {kEat, 5 * kMinute}), 0.585, 5e-4);
    EXPECT_NEAR(scoreOf({}, {{0, 0.5}}, {.activity = kEat, .isCurrent = true}), 0.55, 1e-12);
}

TEST(TownScorer, CountsOtherNeedsByHowFastTheyAreRelievedOrWorsened) {
    // A quarter of company's 0.4, and half of sleep's 0.18 the wrong way.
    EXPECT_NEAR(scoreOf({"activities.eat.relief={social=0.1, fatigue=-0.09}"}, {{0.6, 0.8, 0.4}}, {kEat}),
                0.64 + 0.16 / 4 - 0.36 / 2, 1e-12);
}

TEST(TownScorer, TakesTheHighestOfTheOwnNeedsThatCallForTheActivity) {
    const std::vector<std::string> thirst{"needs.thirst={activity='eat', threshold=0.9, relief=0}"};
    EXPECT_NEAR(scoreOf(thirst, {{0, 0.7, 0, 0, 0.95}}, {kEat}), 0.9025, 1e-12);
    EXPECT_NEAR(scoreOf(thirst, {{0, 0.7, 0, 0, 0.8}}, {kEat}), 0.49, 1e-12);
    EXPECT_NEAR(scoreOf(thirst, {{0, 0.7, 0, 0, 0.8}}, {.activity = kEat, .isUnderWay = true}), 0.64, 1e-12);
    EXPECT_NEAR(scoreOf(thirst, {{0, 0.3, 0, 0, 0.5}}, {kEat}), 0.25, 1e-12);
}

TEST(TownScorer, MultipliesTheWeightsOfTheActivityTheGroupAndTheTraits) {
    const std::vector<std::string> weights{"activities.eat.weight=2", "groups.g.weight.eat=1.5",
                                           "traits.t.sway.eat=0.4"};
    EXPECT_NEAR(scoreOf(weights, {{0, 0.5}}, {kEat, kHour}, 1), 0.25 * 2 * 1.5 * 1.4 - 0.1, 1e-12);
    EXPECT_NEAR(scoreOf(weights, {{0, 0.5}}, {kEat}, 0.25), 0.25 * 2 * 1.5 * 0.8, 1e-12);
}

TEST(TownScorer, HabitFadesAfterAVisit) {
    const auto after = [](double hours) {
        return scoreOf({"heads.needs.habit=-0.2"}, {{0, 1}}, {.activity = kEat, .hoursSinceVisit = hours});
    };
    EXPECT_NEAR(after(12), 1 - 0.2 * 0.75, 1e-12);
    EXPECT_EQ(after(60), 1);
}

TEST(ConsiderationsScorer, GivesTheWorkedValue) {
    EXPECT_NEAR(scoreOf({"heads.needs.scorer=considerations", "activities.eat.weight=1.5",
                         "considerations.urgency={exponent=4, slope=-1, y_shift=1}"},
                        {{0, 0.616}}, {kEat}),
                1.376, 5e-4);
}

TEST(ConsiderationsScorer, ReadsEachInput) {
    const Prospect prospect{
        .activity = kEat, .walk = 30 * kMinute, .hoursSinceVisit = 1.5, .hoursSinceActivity = 0.2};
    const std::pair<std::string, double> inputs[] = {{"input='need'", 0.8},
                                                     {"need='fatigue'", 0.3},
                                                     {"input='travel_time'", 0.25},
                                                     {"input='hour'", 0.75},
                                                     {"input='trait', trait='t'", 0.9},
                                                     {"input='since_visit'", 0.75},
                                                     {"input='since_activity'", 0.1},
                                                     {"input='since_visit', horizon=1", 1}};
    for (const auto& [input, expected] : inputs)
        EXPECT_NEAR(scoreOf({"heads.needs.scorer=considerations", "considerations.urgency.removed=true",
                             "considerations.nearness.activity=sleep", "traits.t={}",
                             "considerations.only={" + input + "}"},
                            {{0.3, 0.8}}, prospect, 0.9),
                    expected, 1e-12)
            << input;
}

TEST(DeltasScorer, GivesTheWorkedValues) {
    const std::vector<std::string> deltas{"heads.needs.scorer=deltas", "needs.hunger.relief=0.2"};
    EXPECT_NEAR(scoreOf(deltas, {{0, 0.9}}, {kEat}), 0.667, 5e-4);
    EXPECT_NEAR(scoreOf(deltas, {{0, 0.2}}, {kEat}), 0.025, 1e-9);
    EXPECT_NEAR(scoreOf(deltas, {{0, 0.9}}, {.activity = kEat, .metres = 100}), 0.1487, 5e-5);
}

TEST(DeltasScorer, SumsOverNeedsAndHoldsSatisfactionWithinOneAndAHundred) {
    EXPECT_NEAR(
        scoreOf({"heads.needs.scorer=deltas", "activities.eat.relief.fatigue=-0.25"}, {{0.5, 1}}, {kEat}),
        (10 - 10.0 / 90) + (10.0 / 50 - 10.0 / 25), 1e-9);
    EXPECT_NEAR(scoreOf({"heads.needs.scorer=deltas"}, {{0, 0.5}}, {kEat}), 0.2 - 0.1, 1e-9);
}

TEST(Curves, FollowTheirFormulas) {
    const auto at07 = [](CurveKind kind) {
        return respond({.curve = kind, .slope = 0.8, .exponent = 1.5, .xShift = 0.1, .yShift = 0.05}, 0.7);
    };
    EXPECT_NEAR(at07(CurveKind::Linear), 0.53, 1e-12);
    EXPECT_NEAR(at07(CurveKind::Polynomial), 0.8 * std::pow(0.6, 1.5) + 0.05, 1e-12);
    EXPECT_NEAR(at07(CurveKind::Logistic), 0.8 / (1 + std::exp(-1.5)) + 0.05, 1e-12);
    EXPECT_NEAR(at07(CurveKind::Logit), 0.8 * (0.5 + std::log(1.5) / 15) + 0.05, 1e-12);
    EXPECT_NEAR(at07(CurveKind::Normal), 0.8 * std::exp(-0.45) + 0.05, 1e-12);
    EXPECT_NEAR(at07(CurveKind::Sine), 0.8 * (0.5 + 0.5 * std::sin(1.8 * std::numbers::pi)) + 0.05, 1e-12);
    EXPECT_EQ(respond({.curve = CurveKind::Logit}, 0), 0);
    EXPECT_EQ(respond({.slope = 3}, 0.5), 1);

    const Consideration drawn{.curve = CurveKind::Points, .points = {{0.2, 1}, {0.6, 0.5}}};
    EXPECT_EQ(respond(drawn, 0), 1);
    EXPECT_NEAR(respond(drawn, 0.5), 0.625, 1e-12);
    EXPECT_EQ(respond(drawn, 1), 0.5);
}

TEST(Trial, FindsWhereTheWinnerFlips) {
    const Model model(town());
    Trial trial{{{{kSleep, 0.8, 40}, {kEat, 0.7, 5}}}};
    const Verdict verdict = weigh(model, trial);
    EXPECT_EQ(verdict.winner, 0);
    EXPECT_EQ(spellOut(verdict.marks[0].score, verdict.marks[0].terms, model.scenario()),
              "0.573 = 0.640 fatigue − 0.0667 walk");

    const auto flip = nearestChange(0.7, {0, 1}, [&](double level) {
        trial.options[1].level = level;
        return weigh(model, trial).winner != 0;
    });
    EXPECT_NEAR(flip.value_or(0), std::sqrt(0.64 - 3.5 / 60), 1e-6);
    EXPECT_FALSE(nearestChange(0.7, {0, 1}, [](double) { return false; }));

    trial.options = {{{kSleep, 0.74, 0}, {kEat, 0.59, 0}}};
    EXPECT_FALSE(weigh(model, trial).winner);
}

TEST(Trial, ScoresBothOptionsForOnePerson) {
    const Model model(town({"activities.eat.relief.fatigue=-0.09"}));
    EXPECT_NEAR(weigh(model, {{{{kSleep, 0.8}, {kEat, 0.7}}}}).marks[1].score, 0.49 - 0.64 / 2, 1e-12);

    const Verdict sameNeed = weigh(model, {{{{kSleep, 0.9, 60}, {kSleep, 0.2, 0}}}});
    EXPECT_NEAR(sameNeed.marks[0].score, 0.71, 1e-12);
    EXPECT_NEAR(sameNeed.marks[1].score, 0.81, 1e-12);
}

TEST(Trial, SaysWhyAnOptionIsNotOnOffer) {
    using enum Verdict::Obstacle;
    const auto obstacle = [](const std::vector<std::string>& settings, const Trial::Option& meal) {
        return weigh(Model(town(settings)), {.options = {{meal, {kSleep}}}, .hour = 12}).marks[0].obstacle;
    };
    EXPECT_EQ(obstacle({}, {kEat, 0.5}), BelowThreshold);
    EXPECT_EQ(obstacle({}, {kEat, 0.5, 0, true}), None);
    EXPECT_EQ(obstacle({}, {kEat, 0.01, 0, true}), Satisfied);
    EXPECT_EQ(obstacle({"activities.eat.weight=0"}, {kEat, 0.9}), NoWeight);
    EXPECT_EQ(obstacle({"places.restaurant.ring=0"}, {kEat, 0.9}), OfferedNowhere);
    EXPECT_EQ(obstacle({"places.restaurant.hours=[7, 13]"}, {kEat, 0.9, 59}), None);
    EXPECT_EQ(obstacle({"places.restaurant.hours=[7, 13]"}, {kEat, 0.9, 61}), Closed);
}

} // namespace
} // namespace workaday
