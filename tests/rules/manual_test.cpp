// The language's reference and its tutorial, read from their pages and held to what they say.
#include "analysis/rules/rule_reader.h"
#include "base/text_file.h"
#include "record/rule_details.h"
#include "rules/toy_world.h"
#include "scenario/reader.h"
#include "scenario/rule_vocabulary.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;

class Page {
public:
    /// The whole page, or the part under one of its main headings.
    explicit Page(const std::string& name, const std::string& heading = "")
        : text_(readTextFile(WORKADAY_SOURCE_DIR "/docs/" + name, 1 << 20)) {
        if (heading.empty())
            return;
        text_.erase(0, text_.find("\n## " + heading + '\n'));
        text_ = text_.substr(0, text_.find("\n## ", 1));
    }

    std::vector<std::string> blocksOf(const std::string& language) const {
        const std::string fence = "```" + language + '\n';
        std::vector<std::string> blocks;
        for (std::size_t from = text_.find(fence); from != std::string::npos;
             from = text_.find(fence, from)) {
            from += fence.size();
            blocks.push_back(text_.substr(from, text_.find("```", from) - from));
        }
        return blocks;
    }
    /// Wherever its lines break, and leaving out bold type and the commas in numbers.
    void expectSays(const std::string& words) const {
        std::string plain;
        for (std::size_t at = 0; at < text_.size(); ++at)
            if (text_[at] != '*' && !(text_[at] == ',' && std::isdigit(text_[at + 1]) != 0))
                plain += text_[at] == '\n' ? ' ' : text_[at];
        EXPECT_TRUE(plain.find(words) != std::string::npos) << "The page does not say: " << words;
    }

private:
    std::string text_;
};

TEST(RuleReference, HasAllThatTheCityAndTheLanguageOffer) {
    const Page page("rules.md");
    const rules::Vocabulary vocabulary = vocabularyOf(town());
    const auto entryOf = [](const std::string& name, const std::vector<rules::Column>& columns,
                            bool hasMessage) {
        std::vector<std::string> names;
        std::ranges::transform(columns, std::back_inserter(names), &rules::Column::name);
        names.resize(names.size() + (hasMessage ? 1 : 0), "message");
        return fmt::format("| `{}`{} |", name,
                           names.empty() ? "" : fmt::format("({})", fmt::join(names, ", ")));
    };
    const Page offered("rules.md", "What the city offers");
    const Page taken("rules.md", "What the city takes back");
    for (const rules::Vocabulary::Table& table : vocabulary.tables)
        (table.use == rules::Vocabulary::Table::Use::Taken ? taken : offered)
            .expectSays(entryOf(table.name, table.columns, table.endsInMessage));
    for (const rules::Vocabulary::Function& function : vocabulary.functions)
        offered.expectSays(entryOf(function.name, function.parameters, false) +
                           (function.isVolatile ? " ● |" : " |"));
    for (const rules::Builtin& builtin : rules::builtins())
        offered.expectSays(fmt::format("`{}`(", builtin.name));
    for (const rules::Type& type : vocabulary.types)
        Page("rules.md", "Types").expectSays('`' + type.name + '`');
    for (const std::size_t limit :
         {rules::kMostRuleBytes, kMostTableBytes, rules::kMostPredicates, rules::kMostColumns,
          rules::kDeepestNesting, rules::kMostGoals, rules::kMostTerms, rules::Limits().rows,
          rules::Limits().rounds, rules::Limits().work})
        Page("rules.md", "Errors and limits").expectSays(fmt::format("| {} ", limit));
}

TEST(RuleReference, HasExamplesThatRunWithoutAFault) {
    const Page page("rules.md");
    std::vector<Scenario> scenarios;
    for (const std::string& toml : page.blocksOf("toml"))
        scenarios.push_back(readScenario("people.count = 20\n" + toml, "rules.md"));
    for (const std::string& text : page.blocksOf("rules"))
        scenarios.emplace_back(town({"people.count=20"})).rules.text = text;
    EXPECT_GT(scenarios.size(), 10);
    for (const Scenario& scenario : scenarios) {
        SCOPED_TRACE(scenario.rules.text);
        workaday::Run run(scenario);
        run.advanceTo(at(1, 13));
        EXPECT_FALSE(RuleReader().ask(run.record(), at(1, 12, 30), page.blocksOf("question").at(0))->fault());
    }
}

class Tutorial {
public:
    /// It applies the steps one after another to the running city.
    Tutorial(const std::string& heading, Scenario city) : page("staging-an-event.md", heading), run(city) {
        for (const std::string& step : page.blocksOf("rules")) {
            run.advanceTo(run.engine().now() + 10 * kMinute);
            city.rules.text += step;
            run.change(city);
        }
        text = city.rules.text;
    }

    std::size_t count(Time time, const std::string& question) {
        const auto view = reader_.ask(run.record(), time, question);
        EXPECT_FALSE(view->fault());
        return view->sizeOf(view->program().answer);
    }
    std::string onlyPlace(Time time, const std::string& question) {
        const auto view = reader_.ask(run.record(), time, question);
        const rules::Rows rows = view->rowsOf(view->program().answer);
        return rows.size() == 1 ? view->wordFor(kPlaceType, rows[0].front()) : "several places, or none";
    }
    std::vector<Event> eventsOf(EventKind kind) const {
        std::vector<Event> found;
        for (std::size_t index = 0; index < run.record().events().end(); ++index)
            if (run.record().events().kindOf(index) == kind)
                found.push_back(run.record().events()[index]);
        return found;
    }
    std::string wordsIn(const Event& said) const {
        return wordsOf(said, run.engine().world(), [](PersonId) { return std::string(); });
    }
    double tally() const { return run.engine().people().commons()->tallies.at(0).total; }

    Page page;
    workaday::Run run;
    std::string text;

private:
    RuleReader reader_;
};

TEST(RuleTutorial, StagesTheConcert) {
    Tutorial concert("A concert", town());
    concert.run.advanceTo(at(1, 22));
    const Page& page = concert.page;
    const std::string venue = concert.onlyPlace(at(1, 17, 59), "venue(Park)");
    const std::size_t fans = concert.count(at(1, 17, 59), "fan(P)");
    page.expectSays("one row: " + venue);
    page.expectSays(fmt::format("the same {} people", fans));

    EXPECT_EQ(concert.count(at(1, 17, 59), "destination(P, _, _)"), 0);
    EXPECT_EQ(concert.count(at(1, 18), "destination(P, _, _)"), fans);
    EXPECT_EQ(concert.count(at(1, 19), "fan(P), venue(Park), at(P, Park), doing(P, company)"), fans);
    EXPECT_GT(concert.count(at(1, 20), page.blocksOf("question").at(0)), 10);
    EXPECT_EQ(concert.count(at(1, 21), "destination(P, _, _)"), 0);
    EXPECT_LT(concert.count(at(1, 21, 30), "fan(P), venue(Park), at(P, Park)"), fans / 10);

    const std::vector<Event> said = concert.eventsOf(EventKind::Said);
    page.expectSays(fmt::format("{} fans post", said.size()));
    EXPECT_EQ(concert.wordsIn(said.at(0)), "Made it to " + venue + '!');
    page.expectSays(fmt::format("counts {} tickets", concert.tally()));
    EXPECT_EQ(concert.eventsOf(EventKind::Nudged).size(), fans);

    const rules::Fault fault =
        rules::faultOf(concert.text + page.blocksOf("mistake").at(0), vocabularyOf(town()));
    page.expectSays(fault.problem + "; " + fault.hint + '"');
}

TEST(RuleTutorial, HoldsTheFireDrill) {
    Tutorial drill("A fire drill", highrise());
    drill.run.advanceTo(at(1, 11, 46));
    const Page& page = drill.page;
    EXPECT_EQ(drill.count(at(1, 10, 29), "evacuee(P, _)"), 0);
    const std::size_t people = drill.count(at(1, 10, 31), "evacuee(P, _)");
    page.expectSays(fmt::format("{} people leave their desks and flats for {}", people,
                                drill.onlyPlace(at(1, 10, 31), "muster(Park)")));
    EXPECT_GT(drill.count(at(1, 10, 40), page.blocksOf("question").at(0)), 0);
    EXPECT_EQ(drill.count(at(1, 10, 59), "at(P, Park), muster(Park)"), people);

    const std::vector<Event> said = drill.eventsOf(EventKind::Said);
    ASSERT_EQ(said.size(), 1);
    EXPECT_NEAR(drill.tally(), countOf(said[0].time - at(1, 10, 30), kMinute), 0.01);
    EXPECT_NEAR(drill.tally(), 20, 3);
    page.expectSays(fmt::format("about 20 minutes, and the Chat says \"{}\"", drill.wordsIn(said[0])));
    EXPECT_EQ(drill.count(at(1, 11, 1), "destination(P, _, _)"), 0);
    EXPECT_GT(drill.count(at(1, 11, 45), "indoors(P, _)"), people * 9 / 10);
}

} // namespace
} // namespace workaday
