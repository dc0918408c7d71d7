// Seeing into the rules of a record: their tables, the grounds of a row, and questions.
#include "analysis/rules/grounds.h"
#include "analysis/rules/rule_outline.h"
#include "analysis/rules/sample_questions.h"
#include "analysis/why/explanation.h"
#include "scenario/reader.h"
#include "scenario/rule_vocabulary.h"
#include "sim/rules/director.h"
#include "sim/run.h"
#include "support/command_line.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

constexpr const char* kConcert = R"(table invited(who: person).
timer stay(who: person).
doors if clock(1, 9, 0).
add invited(P) if began doors, person(P), number(P) < 3.
venue(Place) if best{Place by -number(Place) where kind(Place, park)}.
destination(P, Place, company) if invited(P), venue(Place).
start stay(P) for 1800 if began invited(P).
remove invited(P) if ended stay(P).
say(P, "Off to {Place}!") if began invited(P), venue(Place).
tally missed(P) if ended stay(P), not {venue(Place), at(P, Place)}.
)";

Scenario townWith(const std::string& text) {
    Scenario scenario = town({"people.count=30"});
    scenario.rules.text = text;
    return scenario;
}

TableRow firstRowOf(const std::shared_ptr<const RuleView>& view, const std::string& name) {
    const rules::PredicateId id = view->program().find(name);
    const rules::Rows rows = view->rowsOf(id);
    if (rows.empty())
        throw std::logic_error(name + " is empty");
    return {view, id, {rows[0].begin(), rows[0].end()}};
}

TableRow premiseOf(const Grounds& grounds, const std::string& name) {
    for (const Grounds::Premise& premise : grounds.premises)
        if (premise.row && premise.row->table().name == name)
            return *premise.row;
    throw std::logic_error(grounds.fact + " does not rest on " + name);
}

TEST(RuleReader, GivesTheTablesThatTheEngineHadInAnyOrderOfTimes) {
    const auto world = std::make_shared<const World>(loadScenario("state-fair", {{"people.count=60"}}));
    workaday::Run run(world);
    run.advanceTo(at(1, 9, 30));
    const std::vector<Time> times{at(1, 9, 20) + 7 * kSecond, at(1, 9) + 30 * kSecond, at(1, 9, 21),
                                  at(1, 9, 30)};

    std::map<Time, std::vector<rules::Rows>> had;
    for (Engine engine(world); engine.now() <= at(1, 9, 30);) {
        const Time now = engine.now();
        engine.tick();
        for (const rules::PredicateId id : world->rules()->predicates.ids())
            if (std::ranges::count(times, now) > 0)
                had[now].push_back(engine.director()->machine().table(id).rows());
    }
    RuleReader reader;
    for (const Time time : times) {
        const std::shared_ptr<const RuleView> view = reader.fullViewAt(run.record(), time + Duration(400));
        ASSERT_EQ(view->time(), time);
        EXPECT_GT(view->costs().ticks, 0);
        EXPECT_GT(view->sizeOf(view->program().find("visit")), 20);
        for (const rules::PredicateId id : world->rules()->predicates.ids()) {
            const rules::Predicate& table = world->rules()->predicates[id];
            EXPECT_TRUE(!table.isUsed || view->rowsOf(id) == had[time][id.index()]) << table.name;
        }
    }
}

TEST(RuleReader, FillsTheCitysTablesThatNoRuleReads) {
    for (const char* text : {"", kConcert}) {
        workaday::Run run(townWith(text));
        run.advanceTo(at(1, 12));
        std::size_t index = run.record().events().end() - 1;
        while (run.record().events().kindOf(index) != EventKind::Arrived)
            --index;
        const Event arrival = run.record().events()[index];
        const Time time = floorTo(arrival.time, kSecond) + kSecond;
        const std::shared_ptr<const RuleView> view = RuleReader().fullViewAt(run.record(), time);

        const Moment moment = run.record().momentAt(time);
        EXPECT_EQ(view->sizeOf(predicateOf(CityTable::Home)), 30);
        EXPECT_EQ(view->sizeOf(predicateOf(CityTable::Heading)),
                  std::ranges::count_if(moment.people().situations(), &Situation::isOnTheWay));
        EXPECT_THAT(peopleIn(*view, predicateOf(CityTable::Arrived)), testing::Contains(arrival.person));
    }
}

TEST(RuleReader, FollowsAChangeOfRulesBothWays) {
    workaday::Run run(townWith(""));
    run.advanceTo(at(1, 8));
    run.change(townWith(kConcert));
    run.advanceTo(at(1, 9, 10));
    RuleReader reader;
    for (const Time time : {at(1, 9, 5), at(1, 7, 59), at(1, 8), at(1, 9, 10)}) {
        const std::shared_ptr<const RuleView> view = reader.fullViewAt(run.record(), time);
        const rules::PredicateId invited = view->program().find("invited");
        ASSERT_EQ(static_cast<bool>(invited), time >= at(1, 8));
        EXPECT_EQ(invited ? view->sizeOf(invited) : 0, time > at(1, 9) ? 3 : 0);
    }
}

TEST(RuleReader, StillAsksTheCityOnceTheRulesHaveStopped) {
    workaday::Run run(
        townWith("derived pick(n: number key, who: person).\npick(1, P) if person(P), hour >= 8."));
    run.advanceTo(at(1, 9));
    RuleReader reader;
    EXPECT_EQ(reader.fullViewAt(run.record(), at(1, 9))->fault().value_or(rules::Fault()).where.line, 2);
    const std::shared_ptr<const RuleView> view = reader.ask(run.record(), at(1, 9), "person(P)");
    EXPECT_EQ(peopleIn(*view, view->program().answer).size(), 30);
    EXPECT_THAT([&] { reader.ask(run.record(), at(1, 9), "pick(_, P)"); },
                testing::ThrowsMessage<rules::RuleError>(HasSubstr("two values")));
}

TEST(Grounds, LeadBackThroughTablesTimersAndChoices) {
    workaday::Run run(townWith(kConcert));
    run.advanceTo(at(1, 10));
    const Record& record = run.record();
    const World& world = *record.latestWorld();
    std::vector<PlaceId> parks;
    for (const PlaceId place : world.city().places.ids())
        if (world.kindOf(place).name == "park")
            parks.push_back(place);
    const std::string name = record.momentAt(at(1, 9)).person(PersonId(0)).name();
    const std::string park = world.city().titleOf(parks.at(0));
    RuleReader reader;

    const Grounds sent =
        groundsOf(firstRowOf(reader.viewAt(record, at(1, 9, 10)), "destination"), reader, record);
    EXPECT_EQ(sent.fact, "destination(" + name + ", " + park + ", company)");
    EXPECT_EQ(sent.origin, "The rule on line 6 gives it.");
    EXPECT_EQ(sent.valuesInWords(), "P = " + name + ", Place = " + park);
    EXPECT_EQ(groundsOf(premiseOf(sent, "invited"), reader, record).origin,
              "The rule on line 4 put it there on day 1 09:00:00.");
    const Grounds venue = groundsOf(premiseOf(sent, "venue"), reader, record);
    ASSERT_EQ(venue.choices.size(), 1);
    EXPECT_EQ(venue.choices[0].ways, parks.size());
    for (std::size_t rank = 0; const Grounds::Candidate& candidate : venue.choices[0].candidates)
        EXPECT_EQ(candidate.score, -cellOf(parks.at(rank++)));

    EXPECT_EQ(groundsOf(firstRowOf(reader.viewAt(record, at(1, 9) + kSecond), "say"), reader, record).fact,
              "say(" + name + ", Off to " + park + "!)");
    const Grounds over =
        groundsOf(firstRowOf(reader.viewAt(record, at(1, 9, 30) + kSecond), "ended stay"), reader, record);
    EXPECT_EQ(groundsOf(premiseOf(over, "stay"), reader, record).origin,
              "The rule on line 7 put it there on day 1 09:00:01. It runs out on day 1 09:30:01.");
}

TEST(Grounds, TellWhySomeoneLeftTheirOwnDayForAnEvent) {
    workaday::Run run(townWith(kConcert));
    run.advanceTo(at(1, 9, 1));
    const Explanation explanation = explain(thoughtBefore(run.record(), PersonId(1), at(1, 9) + 2 * kSecond)
                                                .value_or(Thought{run.engine().people()}));
    EXPECT_TRUE(explanation.thought.isFaithful);
    EXPECT_THAT(explanation.summary, HasSubstr("the rule on line 5 scored it best"));
    EXPECT_THAT(explanation.grounds,
                ElementsAre(HasSubstr("line 6"), HasSubstr("line 4"), HasSubstr("line 5")));
    EXPECT_THAT(explanation.whatIfs, ElementsAre(HasSubstr("their own head")));
}

TEST(RuleOutline, FoldsActionsIntoTheirTablesAndTellsTheKindsOfLink) {
    const rules::Program program = rules::compile(vocabularyOf(town()), kConcert);
    const RuleOutline outline(program);
    const auto nameOf = [&](std::size_t entry) {
        return program.predicates[outline.entries[entry].parts[0]].name;
    };
    std::vector<std::string> links;
    for (const RuleOutline::Link& link : outline.links)
        links.push_back((link.isNegated ? "not " : "") + nameOf(link.from) +
                        (link.isForNextTick ? " >> " : " > ") + nameOf(link.to));
    EXPECT_THAT(links, UnorderedElementsAre("clock > doors", "doors >> invited", "person >> invited",
                                            "stay >> invited", "kind > venue", "invited > destination",
                                            "venue > destination", "invited >> stay", "invited > say",
                                            "venue > say", "stay > tally missed", "not venue > tally missed",
                                            "not at > tally missed"));
    std::vector<std::string> parts;
    for (const rules::PredicateId part : outline.entries[outline.entryOf[program.find("invited")]].parts)
        parts.push_back(program.predicates[part].name);
    EXPECT_THAT(parts, UnorderedElementsAre("invited", "add invited", "remove invited", "began invited"));
    EXPECT_EQ(std::ranges::count(outline.entries, true, &RuleOutline::Entry::isUsed), 11);
}

TEST(SampleQuestions, AllCompileInEachKindOfCity) {
    for (const char* name : {"town", "campus", "highrise", "island", "state-fair", "egg-hunt"}) {
        const Scenario scenario = loadScenario(name, {});
        EXPECT_EQ(sampleQuestionsFor(scenario).size(), hasRules(scenario) ? 7 : 6) << name;
    }
}

class QueryCommand : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(cli({"run", "town", "--set", "people.count=25", "--days", "1", "--record", path}).exitCode,
                  0);
    }
    Outcome ask(const std::string& question, const std::vector<std::string>& flags = {}) const {
        std::vector<std::string> arguments{"query", path, "--at", "1 12:10", question};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return cli(arguments);
    }

    ScratchFolder folder;
    std::string path = folder.pathOf("town.workaday");
};

TEST_F(QueryCommand, FindsThoseWhomInspectShowsToFit) {
    const json answers =
        json::parse(ask("need(P, hunger, Level), Level > 0.4, at(P, Place)", {"--json"}).results);
    std::size_t row = 0;
    for (int person = 0; person < 25; ++person) {
        const json seen = json::parse(
            cli({"inspect", path, "--at", "1 12:10", "--person", std::to_string(person), "--json"}).results);
        const double hunger = seen["needs"]["hunger"];
        if (hunger <= 0.4 || !seen["heading_to"].is_null())
            continue;
        ASSERT_LT(row, answers["rows"].size());
        EXPECT_EQ(answers["people"][row], person);
        EXPECT_NEAR(answers["rows"][row][1].get<double>(), hunger, 1e-6);
        EXPECT_EQ(answers["rows"][row][2], seen["place"]);
        EXPECT_EQ(answers["names"][row][0], seen["name"]);
        EXPECT_EQ(answers["names"][row++][2], seen["place_name"]);
    }
    EXPECT_EQ(answers["count"], row);
    EXPECT_THAT(row, testing::AllOf(testing::Gt(2), testing::Lt(23)));
}

TEST_F(QueryCommand, AnswersInWordsSaysWhyAndPlacesAMistake) {
    EXPECT_EQ(ask("clock(Day, Hour, Minute)").results,
              "Day  Hour  Minute\n1    12    10\n\n1 answer on day 1 12:10\n");
    EXPECT_EQ(ask("clock(1, 12, _)").results, "Yes.\n");
    EXPECT_EQ(ask("clock(2, _, _)").results, "No.\n");
    EXPECT_THAT(ask("best{P by number(P) where person(P)}", {"--why"}).results,
                testing::AllOf(HasSubstr("the best of 25:\n    24 "), HasSubstr("The city gives it.")));
    EXPECT_EQ(json::parse(ask("outside(P)", {"--why", "--json"}).results)["why"], json::array());

    const Outcome wrong = ask("person(P), need(P, hungr, Level)");
    EXPECT_EQ(wrong.exitCode, 2);
    EXPECT_THAT(wrong.errors, testing::AllOf(HasSubstr("line 1, column 20"), HasSubstr("hunger")));
    EXPECT_THAT(ask("leave(P) if person(P).").errors, HasSubstr("cannot declare or change leave"));
}

} // namespace
} // namespace workaday
