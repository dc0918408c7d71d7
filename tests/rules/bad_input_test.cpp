// Rules that are wrong, too large or without end, and what their writer is told.
#include "base/dice.h"
#include "base/threads.h"
#include "rules/toy_world.h"
#include "scenario/reader.h"
#include "scenario/rule_vocabulary.h"
#include "support/command_line.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace workaday::rules {
namespace {

using testing::HasSubstr;

struct Mistake {
    /// @ stands before what is to be underlined.
    std::string text;
    const char* problem;
    const char* hint;
};

void expectTold(const std::vector<Mistake>& mistakes) {
    const Vocabulary vocabulary = vocabularyOf(town());
    for (const auto& [marked, problem, hint] : mistakes) {
        SCOPED_TRACE(marked);
        const std::string before = marked.substr(0, marked.find('@'));
        const Fault fault = faultOf(before + marked.substr(before.size() + 1), vocabulary);
        const auto beginsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
        EXPECT_EQ(fault.where.line, 1 + std::ranges::count(before, '\n'));
        EXPECT_EQ(fault.where.column,
                  1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1), beginsCharacter));
        EXPECT_THAT(fault.problem, HasSubstr(problem));
        EXPECT_THAT(fault.hint, HasSubstr(hint));
    }
}

std::string times(int count, std::string_view text) {
    std::string all;
    for (int index = 0; index < count; ++index)
        all += fmt::format(fmt::runtime(text), index, index + 1);
    return all;
}

// clang-format off
TEST(BadRules, OfSyntaxArePointedAtWithAHint) {
    expectTold({
        {"a(P) if person(P)@\nb(P) if a(P).", "full stop is missing", "at the end of each rule"},
        {"say(P, \"#é\") if person(P)@ # so\r\n# on\r\nb(P) if a(P).", "full stop is missing", "commas"},
        {"a(P) if person(P).\n  @at(P, _).", "at is given", "comma in place of that full stop"},
        {"a(P) if person(P),@.", "condition is missing", "take away the comma"},
        {"a(P) if person(P@.", "closing bracket", ")"},
        {"say(1, \"hello).@", "no closing quote", "same line"},
        {"a(P) if person(P) @and at(P, _).", "not joined", "comma"},
        {"a(P) if person(P) @OR outside(P).", "no \"or\"", "one rule for each case"},
        {"a(P) if person(P)@;", "semicolon", "full stop"},
        {"say(1, @“hello”).", "wrong kind of quote", "straight double quotes"},
        {"say(1, @'hello').", "wrong kind of quote", "straight double quotes"},
        {"a(P) if @Person(P).", "Person is read as a variable", "write person"},
        {"a(P) @If person(P).", "If is read as a variable", "write if"},
        {"a(P) if person(P), @Not at(P, _).", "Not is read", "write not"},
        {"table @Seen(person).", "Seen is read", "write seen"},
        {"@Tired(P) if person(P).", "cannot begin", "lower case"},
        {"well@-fed(P) if person(P).", "hyphen", "_"},
        {"a(P) if person(P), @!at(P, _).", "not denied", "not"},
        {"a(P) if person(P), @not (at(P, A), home(P, A)).", "round brackets", "braces"},
        {"@if person(P) then a(P).", "no head", "then if"},
        {"a. @// so", "comment", "#"},
        {"a if hour @=> 3.", "no comparison", ">="},
        {"a if 1 < now @< 3.", "chained", "two conditions"},
        {"a if hour > @10:30.", "time", "10.5"},
        {"a if now > @10 minutes.", "sign is missing", "10 * minutes"},
        {"a if hour > @.5.", "point", "0"},
        {"a if hour > 0,@5.", "no condition", "0.5"},
        {"a(2@^3).", "power", "pow"},
        {"a(@1e999).", "out of range", "1e300"},
        {"a(count{P @where person(P)}).", "only conditions", "count{"},
        {"a(@count(person(P))).", "no function", "braces"},
        {"timer t. start t if now > 1 @for 60.", "too late", "before if"},
        {"queue q(person)@.", "how many pass", "per tick"},
        {"table t(person) from @\"other.csv\".", "scenario's own table", "from csv"},
        {"a.\n@\xff", "not UTF-8", "again"},
    });
}

TEST(BadRules, OfNamesAndTypesArePointedAtWithAHint) {
    expectTold({
        {"a(p) if person(@p).", "p is no value of type person", "capital"},
        {"a(P) if @persn(P).", "no table or rule is called persn", "did you mean person?"},
        {"@destinaton(P, 5, eat) if person(P).", "nothing reads destinaton", "did you mean destination?"},
        {"a(P) if doing(P, @eet).", "no value of type activity", "did you mean eat?"},
        {"a(@sqr(2)).", "no function is called sqr", "did you mean sqrt?"},
        {"table t(who: @persn).", "no type persn", "did you mean person?"},
        {"a(P) if @at(P).", "at takes 2 arguments, not 1", "at(person, place)"},
        {"a(P) if @person(P, _).", "takes one argument, not 2", "person(person)"},
        {"a if @random < 0.5.", "wrong number of arguments", "random(Key"},
        {"a(P) if person(P), @need(P, hunger).", "gives a value", "compare"},
        {"a(P) if person(P), @hunger > 0.5.", "no number", "need(person, hunger)"},
        {"a(P) if person(P), @hunger(P) > 0.5.", "no function", "need(person, hunger)"},
        {"a(P) if at(P, X), @kind(X) = park.", "gives no value", "condition of its own"},
        {"a(P) if person(P),\n  place(@P).", "of type person, where type place is needed", "order"},
        {"a(@P + 1) if person(P).", "where type number is needed", "number("},
        {"say(P, @\"{P} and {Q}\") if person(P), person(Q).", "cannot hold", "one each"},
        {"add @seen(P) if person(P).", "not declared", "table seen("},
        {"table seen(person). @seen(P) if person(P).", "cannot be changed in this way", "add, set or remove"},
        {"table seen(person). set @seen(1).", "no key", "use add"},
        {"set @at(P, 5) if person(P).", "cannot change it", "destination"},
        {"table t.\ntimer @t.", "taken, on line 1", "something else"},
        {"define f(X) = @f(X). a(f(1)).", "uses itself", "make it a rule"},
    });
    EXPECT_EQ(faultOf("derived leaves(person). leaves(1). changes(1, 2, 3). a if changes(_, _, _). stay(1, 2).",
                      vocabularyOf(town())).problem, "");
}

TEST(BadRules, OfMeaningArePointedAtWithAHint) {
    expectTold({
        {"a(P, @Q) if person(P).", "Q is unbound", "add a table that holds it"},
        {"a(P) if not at(@P, _).", "P is unbound", "outside any \"not\""},
        {"a(P) if person(P), need(P, hunger) > @Limit.", "Limit is unbound", "Limit = a value"},
        {"a(@P) if count{at(P, _)} > 0.", "P is unbound", "braces"},
        {"a(X) if X = @Y + 1.", "Y is unbound", "spelling"},
        {"a(@_).", "_ is unbound", "only for a column"},
        {"a(P) if person(P), not @a(P).", "its own negation", "next tick"},
        {"a(P) if person(P), not @b(P).\nb(P) if a(P).", "a depends on a negation, count or choice of b", "table"},
        {"a(count{@a(_)}).", "count or choice of its own rows", "table"},
        {"a(P) if @began a(P).", "began a needs all of a", "table"},
        {"table t(k: number key, v: number).\nt(1, 2).\n@t(1, 3).", "two values: t(1, 2) and t(1, 3)", "give it one"},
    });
}
// clang-format on

TEST(BadRules, StopWhenAKeyIsGivenTwoValues) {
    for (const char* text : {"derived a(t: thing key, v: number).\n a(T, V) if mark(T, V, _).",
                             "table a(t: thing key, v: number). set\n a(T, V) if mark(T, V, _).",
                             "table a(t: thing key, v: number). add\n a(T, V) if began mark(T, V, _)."}) {
        Toy toy(text);
        toy.given["mark"] = {{1, 5, 0}};
        toy.tick();
        EXPECT_FALSE(toy.machine().fault());
        toy.given["mark"].insert({1, 6, 0});
        toy.tick();
        EXPECT_THAT(
            toy.fault().describe(),
            HasSubstr("line 2, column 2: a key is given two values: a(1, 5) and a(1, 6); give it one"));
    }
}

TEST(BadRules, StopAtTheirLimitsAndAreNamedOnAnyThreads) {
    const std::pair<const char*, const char*> endless[] = {
        {"n(0).\nn(N + 1) if n(N).", "line 2, column 1: n has not settled after 50 rounds"},
        {"n(1). n(2 * N) if n(N).\nn(2 * N + 1) if n(N).", "line 2, column 1: n has grown past 1000 rows"},
        {"pair(A, B) if thing(A), thing(B).", "pair has grown past 1000 rows"},
        {"table log(thing, number). add log(T, now) if thing(T).", "log has grown past 1000 rows"},
        {"timer t(thing, number). start t(T, now) if thing(T).", "t has grown past 1000 rows"},
        {"a(count{thing(A), thing(B), thing(C)}).", "a tries more than 100000 combinations"}};
    for (const auto& [text, told] : endless) {
        for (const int threads : {1, 3}) {
            Toy toy(text, {.rows = 1000, .rounds = 50, .work = 100'000, .leastShared = 1});
            toy.given["thing"] = thingsUpTo(100);
            withThreads(threads, [&] { toy.tick(20); });
            toy.resume();
            EXPECT_THAT(toy.fault().describe(), HasSubstr(told)) << threads;
        }
    }
}

TEST(BadRules, AreRefusedIfTheyAreTooDeepOrTooLarge) {
    // No one chain is too long, but each is inside the next.
    const std::string deepest = times(23, "(") + '1' + times(23, times(100, "*1") + times(100, "+1") + ')');
    const std::pair<std::string, const char*> large[] = {
        {"a(" + times(30'000, "(") + '1' + times(30'000, ")") + ").", "nested more than 24 deep"},
        {"a(" + times(20'000, "-(") + "1.", "nested more than 24 deep"},
        {"a if " + times(10'000, "not {{") + "a.", "nested more than 24 deep"},
        {"a(" + times(10'000, "sum{{") + "1.", "nested more than 24 deep"},
        {"b(\"\\\\\"). # \"\na(" + times(30'000, "("), "nested more than 24 deep"},
        {"a(" + times(60'000, "-") + "1).", "a value is missing"},
        {"a if " + times(15'000, "not ") + "a.", "a condition is missing"},
        {"a if " + times(10'000, "began ") + "a.", "a name is missing"},
        {"a(" + times(30'000, "1+") + "1).", "more than 100 signs"},
        {"a(" + deepest + ").", "more than 100 signs"},
        {"define f20 = 1." + times(20, "define f{0} = f{1}" + times(100, "+1") + '.') + "a(f0).",
         "1000 terms"},
        {"a(random(" + times(30'000, "1,") + "1)).", "more than 1000 terms"},
        {"b. a if " + times(30'000, "b,") + "b.", "more than 100 conditions"},
        {"define f20(X) = X." + times(20, "define f{0}(X) = f{1}(X + X).") + "a(f0(1)).", "1000 terms"},
        {"define f20(X) = X." + times(20, "define f{0}(X) = f{1}(f{1}(X)).") + "a(f0(1)).", "1000 terms"},
        {"define c20 if 1 = 1." + times(20, "define c{0} if c{1}, c{1}.") + "a if c0.", "100 conditions"},
        {"define f900 = 1." + times(900, "define f{0} = f{1}.") + "a(f0).",
         "definitions are nested more than 24"},
        {"define c if " + times(99, "b,") + "b. b." + times(8000, "a if c."), "more than 5000 conditions"},
        {"define f = random(" + times(900, "1,") + "1)." + times(8000, "a(f)."), "more than 100000 terms"},
        {times(2000, "p{0} if p{1}."), "more than 500 predicates"},
        {"a(" + times(12, "1,") + "1).", "more than 12 columns"},
        {times(70'000, " "), "longer than 65536 bytes"}};
    for (const auto& [text, problem] : large)
        EXPECT_THAT(faultOf(text).problem, HasSubstr(problem)) << text.substr(0, 60);

    Toy within("a(" + times(23, "-(") + "1" + times(23, ")") + ")." + times(498, "p{0} if p{1}.") + "p498.");
    within.tick();
    EXPECT_EQ(within["a"], (RowSet{{-1}}));
    EXPECT_EQ(within["p0"].size(), 1);
}

TEST(BadRules, AComparisonIsNoSignOfASum) {
    Toy within("a(X) if X = 1" + times(100, "+1") + '.');
    within.tick();
    EXPECT_EQ(within["a"], (RowSet{{101}}));
    EXPECT_THAT(faultOf("a(X) if X = 1" + times(101, "+1") + '.').problem, HasSubstr("more than 100 signs"));
}

std::string mutated(std::string text, Dice& dice) {
    constexpr std::string_view kBits[] = {"(",     ")",  "{",    "}",       ",",   ".", "\"", "\\",
                                          "#",     "\n", "_",    "-",       "=",   "<", "P",  "0",
                                          "1e308", "é",  "\xc3", {"\0", 1}, "{P}", ":", "“",  "10:3"};
    const auto wordAt = [&](std::size_t byte) {
        const std::size_t first = text.find_last_of(" (){},.\n", byte) + 1;
        return std::pair(first, std::min(text.find_first_of(" (){},.\n", first), text.size()) - first);
    };
    for (std::size_t count = 1 + dice.below(2); count > 0 && !text.empty(); --count) {
        const std::size_t byte = dice.below(text.size());
        const auto [first, length] = wordAt(byte);
        const auto [other, otherLength] = wordAt(dice.below(text.size()));
        switch (dice.below(8)) {
        case 0: text.erase(byte, 1 + dice.below(12)); break;
        case 1: text.insert(byte, dice.oneOf(kBits)); break;
        case 2: text.insert(first, std::string(dice.oneOf(keywords())) + ' '); break;
        case 3: text.insert(first, text.substr(other, dice.below(60))); break;
        case 4: text.resize(byte); break;
        case 5: text.replace(first, length, dice.oneOf(kBits)); break;
        default: text.replace(first, length, text.substr(other, otherLength));
        }
    }
    return text;
}

/// WORKADAY_RULE_MUTANTS sets how many of each are tried.
TEST(BadRules, MadeByDamagingTheExamplesCompileOrAreRefusedWithinTheText) {
    const char* wanted = std::getenv("WORKADAY_RULE_MUTANTS");
    for (const char* example : {"state-fair", "egg-hunt"}) {
        const Scenario scenario = loadScenario(example);
        const Vocabulary vocabulary = vocabularyOf(scenario);
        std::set<std::string> hints;
        for (int seed = 0; seed < (wanted ? std::stoi(wanted) : 400); ++seed) {
            Dice dice(seed, Purpose("mutation"));
            const std::string text = mutated(scenario.rules.text, dice);
            const Fault fault = faultOf(text, vocabulary);
            hints.insert(fault.hint);
            if (fault.problem.empty())
                continue;
            const Position& where = fault.where;
            ASSERT_TRUE(where.source == Source::Rules && where.line >= 1 && where.column >= 1 &&
                        where.length >= 1 && where.line <= 1 + std::ranges::count(text, '\n') &&
                        !fault.hint.empty())
                << fault.describe() << '\n'
                << text;
        }
        EXPECT_TRUE(hints.contains(""));
        EXPECT_GT(hints.size(), 20);
    }
}

class RuleCsv : public testing::Test {
protected:
    std::string scenarioWith(const std::string& csv) {
        folder.write("prices.csv", csv);
        return folder.write("city.toml",
                            "tables.prices.file = 'prices.csv'\nrules.text = 'table prices(kind: kind "
                            "key, place, price: number, note: text) from csv.'");
    }
    RowSet rowsIn(const std::string& csv) {
        const Scenario scenario = loadScenario(scenarioWith(csv));
        Toy toy(scenario.rules.text, {}, vocabularyOf(scenario));
        toy.tick();
        return toy["prices"];
    }

    ScratchFolder folder;
};

TEST_F(RuleCsv, IsReadHoweverItWasSaved) {
    // A restaurant is the town's third kind of place, and a park its fourth.
    const RowSet clean{{2, 7, 12.5, cellOfText("café, \"late\"")}, {3, 0, 0, cellOfText("free")}};
    for (
        const char* csv :
        {"kind,place,price,note\nrestaurant,7,12.5,\"café, \"\"late\"\"\"\npark,0,0,free\n",
         "\xef\xbb\xbfkind,place,price,note\r\nrestaurant,7,12.5,\"café, \"\"late\"\"\"\r\npark,0,0,free",
         "kind,place,price,note\rrestaurant,7,12.5,\"café, \"\"late\"\"\"\rpark,0,-0,free\r",
         "Kind;Place;Price (€);Note\nRestaurant;7;12,5;\"café, \"\"late\"\"\"\n;;;\nPARK;0;0;free\n",
         "Prices\n\nnote\tid\tprice\tplace\tkind\n\"café, \"\"late\"\"\"\t1\t12.50\t7.0\trestaurant\n\nfree\t2\t0\t0\tpark\n\n",
         "\"kind\",\"place\",\"price\",\"note\"\n\"restaurant\",\"7\",\"12.5\",\"café, \"\"late\"\"\"\n park , 0 , 0 , free \npark,0,0,free"})
        EXPECT_EQ(rowsIn(csv), clean) << csv;
}

TEST_F(RuleCsv, IsRefusedWithItsLineIfItDoesNotFit) {
    const std::pair<const char*, const char*> unfit[] = {{"prak,1,1,a", "did you mean park?"},
                                                         {"park,1.5,1,a", "no value of type place"},
                                                         {"park,1,,a", "in the column price"},
                                                         {"park,1,cheap,a", "cheap"},
                                                         {"home,1,2,a", "two values, here and on line 2"}};
    for (const auto& [row, told] : unfit)
        EXPECT_THAT(
            cli({"check", scenarioWith("kind,place,price,note\nhome,1,1,a\n" + std::string(row))}).errors,
            testing::AllOf(HasSubstr("prices:3"), HasSubstr(told)));
    EXPECT_THAT(cli({"check", scenarioWith("kind,place,note\nhome,1,a\n")}).errors,
                HasSubstr("column price"));
}

} // namespace
} // namespace workaday::rules
