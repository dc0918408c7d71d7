// Rules beside the other heads: what they can do to a city, and what it tells them.
#include "analysis/rules/grounds.h"
#include "base/threads.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "record/rule_details.h"
#include "scenario/reader.h"
#include "scenario/writer.h"
#include "sim/resumption.h"
#include "sim/rules/director.h"
#include "sim/run.h"
#include "support/auditor.h"
#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace workaday {
namespace {

using testing::HasSubstr;

constexpr const char* kRally = R"(
    rally if clock(1, Hour, _), Hour >= 9, Hour < 12.
    destination(P, 5, company) if rally, person(P), mod(number(P), 2) = 0.
)";

Scenario ruled(Scenario scenario, const std::string& text) {
    scenario.rules.text = text;
    return scenario;
}

std::size_t countDoingAt(const People& people, PlaceId place, const std::string& activity) {
    return static_cast<std::size_t>(
        std::ranges::count_if(people.situations(), [&](const Situation& situation) {
            return situation.place == place &&
                   situation.doing() == findNamed(people.world().scenario().activities, activity);
        }));
}

std::vector<Event> eventsOf(const Record& record, EventKind kind) {
    std::vector<Event> found;
    for (std::size_t index = 0; index < record.events().end(); ++index)
        if (record.events().kindOf(index) == kind)
            found.push_back(record.events()[index]);
    return found;
}

TEST(Directing, OverridesEveryHeadWhileADestinationHolds) {
    for (const std::string head : {"needs", "timetable", "random", "rules"}) {
        workaday::Run run(ruled(town({"people.count=40", "people.head=" + head}), kRally));
        run.advanceTo(at(1, 19));
        EXPECT_EQ(countDoingAt(run.record().momentAt(at(1, 11, 59)).people(), PlaceId(5), "company"), 20)
            << head;
        EXPECT_EQ(countDoingAt(run.engine().people(), PlaceId(5), "company"), 0) << head;
        const std::vector<Event> orders = eventsOf(run.record(), EventKind::Ordered);
        ASSERT_EQ(orders.size(), 40) << head;
        EXPECT_EQ(orders.front().time, at(1, 9));
        EXPECT_EQ(orders.back().time, at(1, 12));
    }
}

TEST(Directing, TakesNewRulesAsAnInputKeepingTheirTablesAndLetsGoWithoutThem) {
    const Scenario plain = town({"people.count=40"});
    const std::string seeing = "table seen(person). add seen(P) if arrived(P, _).\n";
    workaday::Run run(plain);
    run.advanceTo(at(1, 7));
    run.change(ruled(plain, seeing));
    run.advanceTo(at(1, 9, 30));
    const std::size_t seen =
        run.engine().director()->machine().table(run.engine().world().rules()->find("seen")).size();
    run.change(ruled(plain, kRally + seeing + "tally remembered(P) if began rally, seen(P)."));
    run.advanceTo(at(1, 11, 30));
    ASSERT_GT(seen, 10);
    EXPECT_NEAR(run.engine().people().commons()->tallies.at(0).total, static_cast<double>(seen), 1);
    EXPECT_EQ(countDoingAt(run.engine().people(), PlaceId(5), "company"), 20);
    run.change(plain);
    run.advanceTo(at(1, 19));
    EXPECT_EQ(countDoingAt(run.engine().people(), PlaceId(5), "company"), 0);

    workaday::Run branch(run.record(), at(1, 6, 30), planAfter(run.record(), at(1, 6, 30)));
    branch.advanceTo(at(1, 19));
    EXPECT_EQ(branch.engine().hash(), run.engine().hash());
}

TEST(Directing, ChangesNeedsSpeaksAndHearsAtTheNextTick) {
    workaday::Run run(ruled(town({"people.count=3", "people.head=rules", "needs.hunger.growth=0",
                                  "needs.hunger.start=[0.5,0.5]"}),
                            R"(
        change(1, hunger, -0.125) if began clock(1, 6, Minute), Minute < 2.
        change(2, hunger, 7) if began clock(1, 6, 1).
        tell(P, 0, "{P} is starving, at {Level}") if began peaked(P, hunger), Level = need(P, hunger).
        say(0, "Poor {Q}!") if told(_, 0, "{Q} is starving, at {_}").
        tally pity(Q) for Q by 2.5 if said(0, "Poor {Q}!").
    )"));
    run.advanceTo(at(1, 6, 5));
    const Moment moment = run.record().momentAt(at(1, 6, 5));
    const NeedId hunger = findNamed(moment.world().scenario().needs, "hunger");
    EXPECT_EQ(moment.person(PersonId(0)).need(hunger), 0.5);
    EXPECT_EQ(moment.person(PersonId(1)).need(hunger), 0.25);
    const std::vector<Event> said = eventsOf(run.record(), EventKind::Said);
    ASSERT_EQ(said.size(), 2);
    const auto nameOf = [](PersonId person) { return "No. " + std::to_string(person.index()); };
    EXPECT_EQ(wordsOf(said[0], moment.world(), nameOf), "No. 2 is starving, at 1");
    EXPECT_EQ(speechIn(said[0]).listener, PersonId(0));
    EXPECT_EQ(wordsOf(said[1], moment.world(), nameOf), "Poor No. 2!");
    EXPECT_EQ(said[1].time, at(1, 6, 1) + 2 * kSecond);
    EXPECT_THAT(moment.people().commons()->tallies,
                testing::ElementsAre(Tally{"pity", 2.5, {{PersonId(2), 2.5}}}));
}

TEST(Directing, StopsAtAFaultAndLetsPeopleGoUntilTheRulesAreMended) {
    const Scenario faulty =
        ruled(town({"people.count=40"}), kRally + std::string("destination(0, 6, eat) if clock(1, 10, _)."));
    workaday::Run run(faulty);
    EXPECT_FALSE(tryRules(run.record(), at(1, 6), faulty));
    run.advanceTo(at(1, 10, 10));
    const std::vector<Event> halts = eventsOf(run.record(), EventKind::Halted);
    ASSERT_EQ(halts.size(), 1);
    EXPECT_EQ(halts[0].time, at(1, 10));
    EXPECT_EQ(halts[0].detail, 4);
    EXPECT_TRUE(std::ranges::none_of(run.engine().people().memories(),
                                     [](const Memory& memory) { return static_cast<bool>(memory.order); }));
    EXPECT_THAT(RuleReader().viewAt(run.record(), at(1, 10, 5))->fault().value_or(rules::Fault()).problem,
                HasSubstr("destination(0, 6, eat)"));

    const Scenario mended = ruled(faulty, kRally);
    EXPECT_TRUE(tryRules(run.record(), at(1, 10, 10), ruled(faulty, faulty.rules.text + " ")));
    EXPECT_FALSE(tryRules(run.record(), at(1, 10, 10), mended));
    run.change(mended);
    run.advanceTo(at(1, 11, 59));
    EXPECT_EQ(countDoingAt(run.engine().people(), PlaceId(5), "company"), 20);
}

TEST(Directing, KnowsTheTraitsOfThoseOutsideAndBeginsNothingAgainAfterAFault) {
    Scenario scenario = town({"people.count=20", "people.start_outside=true", "traits.keen.range=[0,1]"});
    const std::string sound = R"(
        enter(P, Home) if outside(P), home(P, Home).
        fan(P) if home(P, _), trait(P, keen) >= 0.
        tally fans(P) if began fan(P).
    )";
    scenario.rules.text = sound + "endless(0) if clock(1, 6, 1). endless(N + 1) if endless(N).";
    Engine engine(std::make_shared<const World>(scenario));
    const auto ignore = [](std::span<const Event>, Time) {};
    engine.runUntil(at(1, 6, 2), ignore);
    ASSERT_TRUE(engine.director()->machine().fault());
    scenario.rules.text = sound;
    engine.change(scenario);
    engine.runUntil(at(1, 6, 3), ignore);
    EXPECT_FALSE(engine.director()->machine().fault());
    EXPECT_EQ(engine.people().commons()->tallies.at(0).total, 20);
}

TEST(Directing, StopsAFloodOfActions) {
    Engine engine(std::make_shared<const World>(
        ruled(town({"people.count=50"}), "\ntally noise(A, B) if place(A), place(B).")));
    engine.runUntil(at(1, 6, 1), [](std::span<const Event>, Time) {});
    const rules::Fault fault = engine.director()->machine().fault().value_or(rules::Fault());
    EXPECT_EQ(fault.where.line, 2);
    EXPECT_THAT(fault.problem, HasSubstr("more than 2000500 times in ten minutes, now most by tally noise"));
}

TEST(Directing, KeepsTheBooksAmongLiftsLinesAndCarsOnAnyThreadsAndInAFile) {
    const std::string mischief = R"(
        table errand(who: person key, place, activity).
        timer away(person).
        due(P) if began clock(D, H, M), person(P), random(P, D, H, M) < 0.01.
        set errand(P, Place, Act) if due(P), best{Place, Act by random(P, Place, Act, now) where offers(Place, Act)}.
        start away(P) for 1800 * random(P, now) if due(P).
        destination(P, Place, Act) if away(P), errand(P, Place, Act).
        leave(P) if due(P), random("leave", P, now) < 0.1.
        enter(P, Place) if outside(P), errand(P, Place, _), not away(P).
        change(P, N, 0.1) if arrived(P, _), need(N), random(P, N, now) < 0.2.
        tally peaks(P, N) if began peaked(P, N).
        tally closings(Place) if ended open(Place).
    )";
    for (const Scenario& city :
         {highrise({"people.count=300"}), island({"people.count=300", "city.chunks=2"})}) {
        workaday::Run run(ruled(city, mischief));
        const Time end = run.record().start() + 5 * kHour;
        Auditor auditor(run.engine().world());
        while (run.engine().now() < end)
            ASSERT_NO_FATAL_FAILURE(auditor.hear(run.step(), run.engine().world()));
        auditor.expectAgreement(run.engine(), 2 * kHour);
        EXPECT_GT(eventsOf(run.record(), EventKind::MovedIn).size(), 20);
        EXPECT_EQ(*run.record().momentAt(end).people().commons(), *run.engine().people().commons());

        const ScratchFolder folder;
        saveRun(run.record(), folder.pathOf("run.workaday"));
        const Record opened = openRun(folder.pathOf("run.workaday")).record;
        ASSERT_GE(opened.lastCheckpoint(), 2);
        withThreads(3, [&] {
            workaday::Run again(opened, opened.markOf(2).time);
            again.advanceTo(end);
            EXPECT_EQ(again.engine().hash(), run.engine().hash());
        });
    }
}

TEST(Questions, AreAnsweredForAnyMomentOfACityWithoutRules) {
    const ScratchFolder folder;
    const std::string path = folder.pathOf("town.workaday");
    ASSERT_EQ(cli({"run", "town", "--days", "1", "--record", path}).exitCode, 0);
    const Moment moment = openRun(path).record.momentAt(at(1, 12, 30));
    const Scenario& scenario = moment.world().scenario();
    std::vector<std::size_t> expected;
    for (const PersonId id : moment.everyone()) {
        const Person person = moment.person(id);
        const auto isFar = [&](PlaceId place) {
            return person.timeToWalk(person.streetDistance(place, person.spot())) > 10 * kMinute;
        };
        if (person.need(findNamed(scenario.needs, "hunger")) > 0.2 &&
            std::ranges::all_of(moment.world().placesOf(findNamed(scenario.placeKinds, "restaurant")), isFar))
            expected.push_back(id.index());
    }
    ASSERT_GT(expected.size(), 2);
    for (
        const char* question :
        {"need(P, hunger, Level), Level > 0.2, time_to(P, eat) > 10 * minutes",
         "near(P) if person(P), offers(S, eat), walk_time(P, S) <= 600. far(P) :- person(P), need(P, hunger) > 0.2, not near(P)."})
        EXPECT_EQ(nlohmann::json::parse(
                      cli({"query", path, "--at", "1 12:30", question, "--json"}).results)["people"],
                  expected)
            << question;

    EXPECT_EQ(cli({"query", path, "--at", "1 12:30", "person(299)"}).results, "Yes.\n");
    const Outcome slip = cli({"query", path, "--at", "1 12:30", "need(P, hungr, L)"});
    EXPECT_EQ(slip.exitCode, 2);
    EXPECT_THAT(slip.errors,
                HasSubstr("RULE: line 1, column 9: hungr is no value of type need; did you mean hunger?"));
}

TEST(Questions, ReadTheRulesOwnTablesAndTraceAKeptRowToItsTick) {
    workaday::Run run(ruled(
        town({"people.count=20"}),
        "table first(who: person key, place).\nadd first(P, Place) if arrived(P, Place), not first(P, _)."));
    run.advanceTo(at(1, 20));
    const Event arrival = eventsOf(run.record(), EventKind::Arrived).front();
    RuleReader reader;
    EXPECT_EQ(reader.ask(run.record(), arrival.time, "first(P, _)")
                  ->sizeOf(run.engine().world().rules()->find("first")),
              0);
    const auto view =
        reader.ask(run.record(), at(1, 19), fmt::format("first({}, Place)", arrival.person.index()));
    ASSERT_THAT(placesIn(*view, view->program().answer), testing::ElementsAre(arrival.place));

    const Grounds grounds =
        groundsOf({view, view->program().find("first"), {cellOf(arrival.person), cellOf(arrival.place)}},
                  reader, run.record());
    EXPECT_EQ(grounds.where.line, 2);
    EXPECT_THAT(grounds.origin, HasSubstr(formatTime(floorTo(arrival.time, kSecond) + kSecond)));
    ASSERT_EQ(grounds.premises.size(), 2);
    EXPECT_THAT(grounds.premises[0].text, testing::StartsWith("arrived("));
    EXPECT_THAT(grounds.premises[1].text, testing::MatchesRegex("not first.*, _."));
}

constexpr const char* kWithTable = R"(people.count = 5
tables.lines.file = "lines.csv"
rules.text = '''
table lines(who: person key, words: text) from csv.
say(P, Words) if lines(P, Words), began clock(1, 7, 0).
'''
)";

TEST(RuleTables, ComeFromAFileBesideTheScenarioAndTravelInItsRuns) {
    const ScratchFolder folder;
    const std::string scenario = folder.write("city.toml", kWithTable);
    folder.write("lines.csv", "\xef\xbb\xbfWords;Who\r\n=1+1, she said;3\r\n");
    ASSERT_EQ(cli({"run", scenario, "--days", "1", "--record", folder.pathOf("run.workaday")}).exitCode, 0);
    const Scenario read = loadScenario(scenario);
    EXPECT_EQ(writeScenario(read, kWithTable, scenario), kWithTable);
    const std::string elsewhere = writeScenario(read, kWithTable, folder.pathOf("other/city.toml"));

    std::filesystem::remove(folder.pathOf("lines.csv"));
    EXPECT_EQ(readScenario(elsewhere, "other").tables[TableId(0)].rows, read.tables[TableId(0)].rows);
    EXPECT_THAT(cli({"check", scenario}).errors,
                testing::AllOf(HasSubstr("city.toml:2: tables.lines.file"), HasSubstr("lines.csv")));
    ASSERT_EQ(cli({"export", folder.pathOf("run.workaday"), "--out", folder.pathOf("out")}).exitCode, 0);
    const std::vector<CsvRow> events = readCsv(folder.pathOf("out/events.csv"));
    const auto said =
        std::ranges::find_if(events, [](const CsvRow& row) { return row.at("event") == "said"; });
    ASSERT_NE(said, events.end());
    EXPECT_EQ(said->at("person") + said->at("detail"), "3|=1+1, she said");
}

TEST(RuleTables, AreNotReadFromOutsideTheScenariosFolder) {
    const ScratchFolder folder;
    const std::string outside = folder.write("lines.csv", "who,words\n1,hello\n");
    std::filesystem::create_directory(folder.pathOf("inner"));
    std::filesystem::create_symlink(outside, folder.pathOf("inner/lines.csv"));
    const std::string scenario = folder.write("inner/city.toml", kWithTable);
    for (const std::string& file : {std::string("lines.csv"), std::string("../lines.csv"), outside})
        EXPECT_THAT(cli({"check", scenario, "--set", "tables.lines.file='" + file + "'"}).errors,
                    HasSubstr("outside the scenario's folder"))
            << file;
}

TEST(Directing, FailsARunOnTheCommandLineWhoseRulesStop) {
    const Outcome outcome =
        cli({"run", "town", "--days", "1", "--set", "rules.text='n(0). n(N + 1) if n(N).'"});
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("line 1, column 7: n has not settled after 10000 rounds"));
}

} // namespace
} // namespace workaday
