#include "analysis/why/explanation.h"
#include "scenario/reader.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using Option = Explanation::Option;

Explanation explanationBefore(const Record& record, PersonId person, Time time) {
    return explain(thoughtBefore(record, person, time).value());
}

/// Goes from thought to thought, and returns how many there were. The record alone says what was then done.
int checkEveryDecision(const Record& record, PersonId person, Time from, Time to) {
    std::vector<Time> changes;
    int count = 0;
    for (std::optional<Time> time = timeOfNextThought(record, person, from); time && *time < to;
         time = timeOfNextThought(record, person, *time + Duration(1))) {
        const Explanation explanation = explanationBefore(record, person, *time + Duration(1));
        const Situation after = record.momentAt(*time + Duration(1), person).situationOf(person);
        const Intention winner = explanation.chosen().intention;
        EXPECT_TRUE(explanation.thought.isFaithful && explanation.thought.time == *time);
        EXPECT_EQ(std::ranges::count(explanation.options, true, &Option::isChosen), 1);
        EXPECT_TRUE(winner.activity
                        ? after.activity == winner.activity && after.place == winner.destination.place
                        : after.leg != Leg::Doing)
            << explanation.summary;
        if (explanation.thought.changesPlan())
            changes.push_back(*time);
        ++count;
    }

    std::vector<Event> events;
    Moment moment = record.momentAt(from, person);
    record.replay(moment, to, &events);
    std::vector<Time> decided;
    for (std::size_t index = 0; index < events.size(); ++index)
        if (statusAfter(events[index]) && (index == 0 || events[index - 1].kind != EventKind::Arrived))
            decided.push_back(events[index].time);
    EXPECT_EQ(changes, decided);
    return count;
}

TEST(Why, ForEveryDecisionOfADayTheExplainedWinnerIsWhatThePersonThenDid) {
    const std::pair<const char*, const char*> cases[] = {
        {"town", "people.head=needs"},   {"town", "people.head=timetable"},
        {"town", "people.head=random"},  {"campus", "people.head=needs"},
        {"curves", "people.head=needs"}, {"village", "heads.needs.choose_among=3"}};
    for (const auto& [example, setting] : cases) {
        SCOPED_TRACE(std::string(example) + ' ' + setting);
        workaday::Run run(loadScenario(example, {{setting}, {"people.count=12"}}));
        run.advanceTo(at(2, 13));
        run.change(
            std::vector<Edit>{{{"people", "walk_speed"}, 0.4}, {{"heads", "needs", "commitment"}, 0.1}});
        run.advanceTo(at(3, 0));
        for (const PersonId person : run.engine().world().population().ids())
            EXPECT_GT(checkEveryDecision(run.record(), person, at(2, 0), at(3, 0)), 3);
    }
}

/// One person who does not move far, with needs that stand still at the given levels.
workaday::Run runWith(double fatigue, double hunger, std::vector<std::string> settings = {}) {
    const auto still = [](const std::string& need, double level) {
        return "needs." + need + "={growth=0, start=[" + std::to_string(level) + ", " +
               std::to_string(level) + "]}";
    };
    settings.insert(settings.begin(), {"people.count=1", still("fatigue", fatigue), still("hunger", hunger),
                                       still("social", 0.41), "needs.backlog.enabled=false"});
    workaday::Run run(town(settings));
    run.advanceTo(at(1, 7));
    return run;
}

Explanation firstDecisionOf(const workaday::Run& run) {
    const Time first = timeOfNextThought(run.record(), PersonId(0), at(1, 6)).value();
    return explanationBefore(run.record(), PersonId(0), first + Duration(1));
}

TEST(Why, GivesScoresTheMarginAndWhyTheRestWereNotOnOffer) {
    const Explanation why = firstDecisionOf(runWith(0.8, 0.7, {"heads.needs.walk_cost=0"}));
    EXPECT_EQ(why.chosen().label, "sleep at home");
    EXPECT_NEAR(why.chosen().score.value(), 0.64, 1e-6);
    EXPECT_NEAR(why.margin.value(), 0.64 - 0.49, 1e-6);
    EXPECT_THAT(why.summary,
                AllOf(HasSubstr("chose to sleep at home: fatigue was 0.80"), HasSubstr("by 0.150.")));
    EXPECT_THAT(why.options, Contains(Field(&Option::reason, "social 0.41 is below 0.70")));
    EXPECT_THAT(why.options, Contains(Field(&Option::reason, "backlog is switched off")));
    // Hunger must pass fatigue, and fatigue need only fall to its threshold of 0.75.
    EXPECT_THAT(why.whatIfs, Contains(HasSubstr("With 0.10 more hunger (at 0.80), they would eat at")));
    EXPECT_THAT(why.whatIfs.front(), HasSubstr("With 0.05 less fatigue (at 0.75), they would eat at"));
}

TEST(Why, SaysHowMuchShorterAWalkWouldHaveWon) {
    // Eating is ahead by 0.81 − 0.64, and at 10.2 an hour that is worth a walk of one minute.
    const Explanation why = firstDecisionOf(runWith(0.8, 0.9, {"heads.needs.walk_cost=10.2"}));
    EXPECT_EQ(why.chosen().label, "sleep at home");
    EXPECT_THAT(why.whatIfs,
                Contains(testing::ContainsRegex("They would eat at .* shorter \\((1.0 min|60 s)\\)")));
}

TEST(Why, NamesTheConsiderationThatRuledOutTheHighestNeed) {
    const auto summaryWith = [](const std::string& shift) {
        workaday::Run run = runWith(
            0.85, 0.95,
            {"heads.needs.scorer=considerations",
             "considerations.handy={activity='eat', input='travel_time', slope=-1, y_shift=" + shift + "}"});
        return firstDecisionOf(run).summary;
    };
    EXPECT_THAT(summaryWith("0"),
                HasSubstr("hunger at 0.95, was ruled out: the consideration “handy” gave 0."));
    EXPECT_THAT(summaryWith("1"), testing::Not(HasSubstr("ruled out")));
}

TEST(Why, SaysWhenAClosedPlaceOpens) {
    const Explanation why = firstDecisionOf(runWith(0.1, 0.9, {"places.restaurant.hours=[11, 22]"}));
    EXPECT_THAT(why.options, Contains(Field(&Option::reason, "closed until 11:00")));
    EXPECT_THAT(why.summary, HasSubstr("had nothing to do: nothing was on offer."));
}

TEST(Why, UsesTheParametersThatWereInForceThen) {
    workaday::Run run = runWith(0.1, 0.5);
    run.change(std::vector<Edit>{{{"needs", "hunger", "threshold"}, 0.9}});
    run.advanceTo(at(1, 8));
    EXPECT_THAT(explanationBefore(run.record(), PersonId(0), at(1, 7)).options,
                Contains(Field(&Option::reason, "hunger 0.50 is below 0.60")));
    EXPECT_THAT(explanationBefore(run.record(), PersonId(0), at(1, 8)).options,
                Contains(Field(&Option::reason, "hunger 0.50 is below 0.90")));
    EXPECT_FALSE(thoughtBefore(run.record(), PersonId(0), at(1, 6)));
}

TEST(Why, TheTimetableAndTheDiceSpeakInTheirOwnTerms) {
    workaday::Run timetable(town({"people.head=timetable", "people.count=1"}));
    timetable.advanceTo(at(1, 13));
    const Explanation lunch = explanationBefore(timetable.record(), PersonId(0), at(1, 12, 1));
    EXPECT_THAT(lunch.summary, HasSubstr("the timetable says “lunch” until 13:00."));
    EXPECT_THAT(lunch.options, Contains(Field(&Option::reason, "not on the timetable until 18:00")));

    workaday::Run random(town({"people.head=random", "people.count=1"}));
    random.advanceTo(at(2, 0));
    double total = 0;
    for (const Option& option : explanationBefore(random.record(), PersonId(0), at(2, 0)).options)
        total += option.score.value_or(0);
    EXPECT_NEAR(total, 1, 1e-9);
}

TEST(Why, SaysSoIfRunningAgainDoesNotGiveTheRecord) {
    Engine engine(townWorld({"people.count=3"}));
    Record record(engine.checkpoint());
    while (engine.now() < at(1, 18)) {
        std::vector<Event> events;
        std::ranges::copy_if(engine.step(), std::back_inserter(events),
                             [](const Event& event) { return event.person != PersonId(1); });
        record.append(events, engine.now(), 0);
    }
    EXPECT_TRUE(thoughtBefore(record, PersonId(0), at(1, 18)).value().isFaithful);
    EXPECT_FALSE(thoughtBefore(record, PersonId(1), at(1, 18)).value().isFaithful);
}

} // namespace
} // namespace workaday
