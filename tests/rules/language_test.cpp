// Each construct of the language, on rows that are worked out by hand.
#include "base/threads.h"
#include "rules/derivation.h"
#include "rules/toy_world.h"

#include <gmock/gmock.h>

#include <cmath>

namespace workaday::rules {
namespace {

using testing::ElementsAre;

const RowSet kNone;
const RowSet kHolds{{}};

/// The rows of `a` after one tick.
RowSet answerTo(std::string_view text, const std::map<std::string, RowSet>& given = {}) {
    Toy toy(text);
    toy.given = given;
    toy.tick();
    EXPECT_EQ(toy.fault().problem, "");
    return toy["a"];
}

std::vector<Tick> ticksWith(std::string_view text, std::string_view name, int ticks) {
    Toy toy(text);
    std::vector<Tick> found;
    while (toy.now() < ticks) {
        toy.tick();
        if (!toy[name].empty())
            found.push_back(toy.now());
    }
    return found;
}

std::size_t workOf(const Toy& toy) {
    std::size_t work = 0;
    for (const Cost& cost : toy.machine().costs())
        work += cost.work;
    return work;
}

TEST(RuleLanguage, Joins) {
    const std::map<std::string, RowSet> links{{"link", {{1, 2}, {2, 3}, {3, 3}, {4, 1}}}};
    EXPECT_EQ(answerTo("a(X, Z) if link(X, Y), link(Y, Z).", links),
              (RowSet{{1, 3}, {2, 3}, {3, 3}, {4, 2}}));
    EXPECT_EQ(answerTo("a(X) :- link(X, X).", links), (RowSet{{3}}));
    EXPECT_EQ(answerTo("a(X) if link(X, 3). a(X) if link(4, X).", links), (RowSet{{1}, {2}, {3}}));
    EXPECT_EQ(answerTo("a(X) if link(X, _), not link(_, X).", links), (RowSet{{4}}));
    EXPECT_EQ(answerTo("a(X) if link(X, _), not {link(X, Y), link(Y, 3)}.", links), (RowSet{{4}}));
    EXPECT_EQ(answerTo("a if link(_, _), 1 == 1 # and no full stop", links), kHolds);
}

TEST(RuleLanguage, Calculates) {
    const std::pair<const char*, double> sums[] = {{"2 + 3 * 4 - 10 / 4", 11.5},
                                                   {"10 - 4 - 3", 3},
                                                   {"-(1 - 3) * -2", -4},
                                                   {"1.5e2", 150},
                                                   {"mod(-7, 3)", 2},
                                                   {"mod(7, -3)", -2},
                                                   {"pow(2, -2)", 0.25},
                                                   {"pow(-3, 2)", 9},
                                                   {"pow(-2, 3)", -8},
                                                   {"pow(9, 0.5)", 3},
                                                   {"sqrt(abs(-16))", 4},
                                                   {"round(-2.5)", -2},
                                                   {"floor(-2.5)", -3},
                                                   {"ceil(2.1)", 3},
                                                   {"log(exp(2))", 2},
                                                   {"min(1, max(0, 5))", 1},
                                                   {"triple(few) + now", 7},
                                                   {"min(1 / 0, 8)", 8}};
    for (const auto& [sum, value] : sums)
        EXPECT_THAT(answerTo("a(" + std::string(sum) + ")."),
                    ElementsAre(ElementsAre(testing::DoubleNear(value, 1e-9))))
            << sum;
    EXPECT_EQ(answerTo("a(1 / 0). a(sqrt(-1)). a(log(0)). a(pow(-8, 0.5)). a(1) if 0 / 0 != 1."), kNone);
    EXPECT_EQ(answerTo("a(0). a(0 * -1). a(ceil(-0.5)). a(pow(-1e-200, 3))."), (RowSet{{0}}));
}

TEST(RuleLanguage, ReadsWordsTextsAndOptionsByTheirTypes) {
    EXPECT_EQ(answerTo(R"(derived a(colour). a(red). a("sky blue").)"), (RowSet{{0}, {1}}));
    EXPECT_EQ(answerTo(R"(a(1) if mood = calm. a(2) if mood = wild. a(3) if mood = "calm".)"),
              (RowSet{{1}, {3}}));
    EXPECT_EQ(answerTo(R"(größe("# \"x\" (. "). a(T) if größe(T).)"), (RowSet{{cellOfText("# \"x\" (. ")}}));
}

TEST(RuleLanguage, CountsAndChooses) {
    const std::map<std::string, RowSet> marks{{"thing", {{1}, {2}, {3}}},
                                              {"mark", {{1, 10, 5}, {1, 20, 5}, {1, 30, 2}, {2, 10, 7}}}};
    EXPECT_EQ(answerTo("a(T, count{mark(T, _, _)}, sum{V where mark(T, _, V)}) if thing(T).", marks),
              (RowSet{{1, 3, 12}, {2, 1, 7}, {3, 0, 0}}));
    EXPECT_EQ(answerTo("a(T, min{V where mark(T, _, V)}, max{K where mark(T, K, _)}) if thing(T).", marks),
              (RowSet{{1, 2, 30}, {2, 7, 10}}));
    EXPECT_EQ(answerTo("a(T, K) if thing(T), best{K by V where mark(T, K, V)}.", marks),
              (RowSet{{1, 10}, {2, 10}}));
    EXPECT_EQ(answerTo("a(T) if thing(T), best{T by V where mark(T, _, V)}.", marks), (RowSet{{2}}));
    EXPECT_EQ(
        answerTo("a(sum{10 / (V - 2) where mark(2, _, V)}, sum{3 / (V - 2) where mark(1, _, V)}).", marks),
        (RowSet{{2, 2}}));
    EXPECT_EQ(answerTo("n(1e14). n(0.001). n(-1e14). a(sum{N where n(N)})."), (RowSet{{0.001}}));
}

TEST(RuleLanguage, KeepsTheVariablesOfADefinitionApart) {
    EXPECT_EQ(answerTo("define two(X, Z) if link(X, Y), link(Y, Z). define twice(Y) = 2 * Y.\n"
                       "a(Y, twice(number(X) + 1)) if two(Y, X).",
                       {{"link", {{1, 2}, {2, 3}}}}),
              (RowSet{{1, 8}}));
}

TEST(RuleLanguage, DropsACircleThatHasLostItsSupport) {
    Toy toy("a(0). a(Y) if a(X), link(X, Y). lost(X) if ended a(X).");
    toy.given["link"] = {{0, 1}, {1, 2}, {2, 1}, {0, 3}};
    toy.tick();
    EXPECT_EQ(toy["a"], thingsUpTo(4));
    const Cell one = 1;
    const std::optional<Derivation> why = derive(toy.machine(), toy, toy.idOf("a"), {&one, 1});
    ASSERT_TRUE(why);
    EXPECT_EQ(why->premises.at(1).row, (OwnRow{0, 1}));
    toy.given["link"].erase({0, 1});
    toy.tick();
    EXPECT_EQ(toy["lost"], (RowSet{{1}, {2}}));
}

TEST(RuleLanguage, DrawsEvenlyAndByTheKeysAlone) {
    Toy toy(R"(a(T) if thing(T), random(T) < 0.25. b(T) if a(T), random("b", T) < 0.5.
               c(T) if thing(T), random(T, now) < 0.25. new(T) if began a(T). fresh(T) if began c(T).)");
    toy.given["thing"] = thingsUpTo(4000);
    toy.tick(2);
    // Four standard deviations.
    EXPECT_NEAR(static_cast<double>(toy["a"].size()), 1000, 110);
    EXPECT_NEAR(static_cast<double>(toy["b"].size()), 500, 84);
    EXPECT_NEAR(static_cast<double>(toy["fresh"].size()), 750, 99);
    EXPECT_EQ(toy["new"], kNone);
}

TEST(RulesOverTime, ChangeTablesAtTheNextTick) {
    Toy toy(R"(table t(k: number key, v: number). t(1, 10). t(2, 20).
               set t(1, V + 1) if t(1, V). add t(3, 30) if now = 1. remove t(_, 20) if now = 2.
               remove t(3, _). add t(3, 30) if now = 2.)");
    for (const RowSet& rows :
         {RowSet{{1, 10}, {2, 20}}, {{1, 11}, {2, 20}, {3, 30}}, {{1, 12}, {3, 30}}, {{1, 13}}}) {
        toy.tick();
        EXPECT_EQ(toy["t"], rows) << toy.now();
    }
}

TEST(RulesOverTime, RaiseEventsAndRunTimers) {
    const std::string events = "event e. raise e if now >= 2, now <= 3. up if began e. down if ended e.";
    EXPECT_THAT(ticksWith(events, "e", 8), ElementsAre(3, 4));
    EXPECT_THAT(ticksWith(events, "up", 8), ElementsAre(3));
    EXPECT_THAT(ticksWith(events, "down", 8), ElementsAre(5));

    const auto ends = [](const std::string& rules) {
        return ticksWith("timer t. over if ended t. " + rules, "over", 12);
    };
    EXPECT_THAT(ends("start t for 4.2 if now = 1."), ElementsAre(6));
    EXPECT_THAT(ends("start t for -3 if now = 1."), ElementsAre(3));
    EXPECT_THAT(ends("start t for 5."), ElementsAre(6, 11));
    EXPECT_THAT(ends("start t for 9 if now = 1. start t for 3 if now = 1."), ElementsAre(4));
    EXPECT_THAT(ends("start t if now = 1. stop t if now = 9."), ElementsAre(10));
    EXPECT_THAT(ends("start t for 5 if now <= 3. stop t if now = 3."), ElementsAre(8));
}

TEST(RulesOverTime, GiveEveryoneInAQueueATurnBeforeAnyoneHasTwo) {
    Toy toy(
        "queue q(thing) few per tick. q(T) if thing(T). queue all(thing) 0 per tick. all(T) if thing(T).");
    toy.given["thing"] = thingsUpTo(20);
    std::vector<OwnRow> turns;
    for (int tick = 0; tick < 10; ++tick) {
        toy.tick();
        std::ranges::copy(toy["q"], std::back_inserter(turns));
        toy.resume();
    }
    EXPECT_TRUE(std::ranges::is_permutation(turns, toy.given["thing"]));
    EXPECT_FALSE(std::ranges::is_sorted(turns));
    toy.tick();
    EXPECT_EQ(toy["all"], thingsUpTo(20));
}

TEST(RulesOverTime, HandOverTablesOfTheSameShapeToNewRules) {
    Toy toy(
        R"(table kept(number). add kept(now). table reshaped(number). add reshaped(now). table fixed(number).
               fixed(1). table words(text). add words("old"). add words("both"). timer t. start t for 4 if now = 1.)");
    toy.tick(2);
    toy.resume(
        R"(table kept(number). add kept(0) if now = 0. table reshaped(thing). add reshaped(9) if now = 0.
                  table fixed(number). fixed(2). table words(text). add words("both"). timer t. over if ended t.)");
    toy.tick(3);
    EXPECT_EQ(toy["kept"], (RowSet{{1}, {2}}));
    EXPECT_EQ(toy["reshaped"], kNone);
    EXPECT_EQ(toy["fixed"], (RowSet{{2}}));
    EXPECT_EQ(toy["words"], (RowSet{{cellOfText("both")}}));
    EXPECT_EQ(toy["over"], kHolds);
}

constexpr std::string_view kIdlers = R"(
    timer resting(thing).
    start resting(T) for Seconds if size(T, Seconds), not resting(T).
    table choice(who: thing key, what: number).
    set choice(T, K) if ended resting(T), best{K by random(T, K, now) where mark(_, K, _)}.
    content(T, K) if resting(T), choice(T, K).
)";

TEST(RuleWork, IsNoneForThoseWhoWaitOnTimers) {
    const auto workWith = [](int idlers, bool isOneRestless) {
        Toy toy(kIdlers);
        toy.given["mark"] = {{0, 1, 0}, {0, 2, 0}, {0, 3, 0}};
        for (int thing = 0; thing <= idlers; ++thing)
            toy.given["size"].insert({static_cast<Cell>(thing), thing == 0 && isOneRestless ? 5.0 : 1000.0});
        toy.tick(3);
        EXPECT_EQ(toy["resting"].size(), idlers + 1);
        const std::size_t before = workOf(toy);
        toy.given.clear();
        toy.tick(100);
        return workOf(toy) - before;
    };
    EXPECT_EQ(workWith(5000, false), 0);
    EXPECT_GT(workWith(5, true), 100);
    EXPECT_EQ(workWith(5000, true), workWith(5, true));
}

TEST(RuleWork, IsCountedAlikeOnAnyThreadsSoTheLimitIsToo) {
    const auto workOn = [](int threads) {
        Toy toy(
            "define pairs = count{thing(A), thing(B), A < B}. a(pairs). b(T, N) if N = pairs, link(T, _).\n"
            "c(T) if pairs < 0, link(T, _), size(T, _).",
            {.leastShared = 1});
        toy.given = {{"thing", thingsUpTo(30)}, {"link", {{1, 2}, {3, 4}}}, {"size", {{1, 1}}}};
        toy.tick();
        toy.given["thing"] = thingsUpTo(40);
        withThreads(threads, [&] { toy.tick(); });
        EXPECT_EQ(toy["b"], (RowSet{{1, 780}, {3, 780}}));
        return workOf(toy);
    };
    EXPECT_EQ(workOn(3), workOn(1));
}

} // namespace
} // namespace workaday::rules
