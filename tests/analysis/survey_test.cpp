#include "analysis/comparison.h"
#include "analysis/head_trials.h"
#include "analysis/survey.h"
#include "scenario/reader.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <map>
#include <numeric>

namespace workaday {
namespace {

constexpr Period kSecondDay{at(2, 0), at(3, 0)};

Record twoDaysOf(const Scenario& scenario) {
    workaday::Run run(scenario);
    run.advanceTo(at(3, 0));
    return run.record();
}

TEST(Period, IsCutIntoPiecesFromItsEnd) {
    const Period whole{at(1, 6), at(3, 12)};
    EXPECT_EQ(pieceHolding(whole, kDay, at(9, 0)), (Period{at(2, 12), at(3, 12)}));
    EXPECT_EQ(pieceHolding(whole, kDay, at(2, 12)), (Period{at(2, 12), at(3, 12)}));
    EXPECT_EQ(pieceHolding(whole, kDay, at(2, 11)), (Period{at(1, 12), at(2, 12)}));
    EXPECT_EQ(pieceHolding(whole, kDay, at(1, 0)), (Period{at(1, 6), at(1, 12)}));
}

TEST(Histogram, HasARoundStepAndTheMedian) {
    const Histogram histogram = Histogram::of({41, 1, 3, 2.5});
    EXPECT_EQ(histogram.step, 2);
    EXPECT_EQ(histogram.median, 2.75);
    ASSERT_EQ(histogram.counts.size(), 21);
    EXPECT_EQ((std::array{histogram.counts[0], histogram.counts[1], histogram.counts[20]}),
              (std::array<std::size_t, 3>{1, 2, 1}));
}

/// The census counts heads from events, and the survey sums legs, so they are two ways to the same figures.
TEST(Survey, AgreesWithTheCensus) {
    const Scenario scenario = loadScenario("campus");
    const Survey survey = surveyOf(twoDaysOf(scenario), kSecondDay);
    const DayFigures day = runHeadless(std::make_shared<const World>(scenario), 2).lastDay;
    const double people = scenario.people.count;
    ASSERT_GT(survey.budgets.size(), 2);
    for (const StatusId status : statusesOf(scenario)) {
        double hours = 0;
        for (const Survey::Budget& budget : survey.budgets)
            hours += budget.hours[status] * static_cast<double>(budget.people) / people;
        EXPECT_NEAR(hours, 24 * day.shares[status], 1e-4);
    }
    const std::vector<std::size_t>& trips = survey.tripMinutes.counts;
    EXPECT_NEAR(static_cast<double>(std::reduce(trips.begin(), trips.end())), day.tripsPerPerson * people,
                1e-6);
    EXPECT_NEAR(survey.tripMinutes.median, day.medianTripMinutes, 1e-4);
    double present = 0;
    for (const Survey::Occupancy& occupancy : survey.occupancy)
        present += occupancy.mean;
    EXPECT_NEAR(present, people * (1 - day.shares[kTravelStatus]), 1e-3);
}

TEST(Survey, FootfallEndsWhereAWalkerGetsIntoTheirCar) {
    constexpr double kSpeed = 1.3;
    workaday::Run run(town({"people={count=30, walk_speed=1.3, walk_speed_spread=0, car_share=1}",
                            "traffic={reluctance=0, through=0}"}));
    double seconds = 0;
    bool hasDriven = false;
    std::map<PersonId, Time> walkingSince;
    while (run.engine().now() < at(2, 0)) {
        for (const Event& event : run.step()) {
            hasDriven = hasDriven || event.kind == EventKind::Drove;
            if (!beginsLeg(event.kind))
                continue;
            if (const auto walk = walkingSince.extract(event.person))
                seconds += countOf(event.time - walk.mapped(), kSecond);
            if (situationAfter(event).isWalking())
                walkingSince[event.person] = event.time;
        }
    }
    for (const auto& [person, since] : walkingSince)
        seconds += countOf(at(2, 0) - since, kSecond);
    ASSERT_TRUE(hasDriven);

    const Survey survey = surveyOf(run.record(), periodOf(run.record()));
    double metres = 0;
    for (const EdgeId edge : survey.footfall.ids())
        metres += survey.footfall[edge] * metresOf(survey.world->city().walks.edges[edge].length);
    EXPECT_NEAR(metres, kSpeed * seconds, 0.01 * metres);
}

TEST(Survey, FootfallIsTheDistanceWalkedAndSamplesAreThoseOfTheirMoments) {
    const Record record = twoDaysOf(town({"people={count=11, walk_speed=0.5, walk_speed_spread=0}"}));
    const Survey survey = surveyOf(record, kSecondDay);
    double metres = 0;
    for (const EdgeId edge : survey.footfall.ids())
        metres += survey.footfall[edge] * metresOf(survey.world->city().walks.edges[edge].length);
    EXPECT_NEAR(metres, 11 * survey.budgets[0].hours[kTravelStatus] * 3600 * 0.5, 1);

    ASSERT_EQ(survey.samples[100], at(2, 8, 22) + 30 * kSecond);
    const Moment moment = record.momentAt(survey.samples[100]);
    std::vector<double> hunger;
    for (const Survey::Row& row : survey.carpet) {
        EXPECT_EQ(row.statuses[100], statusOf(moment.situationOf(row.person)));
        hunger.push_back(moment.person(row.person).need(NeedId(1)));
    }
    std::ranges::sort(hunger);
    EXPECT_THAT(survey.spreads[NeedId(1)][100],
                testing::Pointwise(testing::DoubleNear(6e-4),
                                   {hunger[1], hunger[2], hunger[5], hunger[8], hunger[9]}));
}

TEST(Survey, OfNobodyIsEmpty) {
    const Survey survey = surveyOf(twoDaysOf(town({"people.count=0"})), kSecondDay);
    EXPECT_TRUE(survey.budgets.empty() && survey.carpet.empty() && survey.tripMetres.counts.empty());
}

TEST(Comparison, MatchesActivitiesByNameAndPeopleByNumber) {
    const Record first = twoDaysOf(town({"people.count=20"}));
    const Record second =
        twoDaysOf(town({"people.count=30", "needs.backlog.enabled=false", "activities.rest={}"}));
    const Comparison comparison = compareRuns(first, second, kSecondDay);
    EXPECT_THAT(comparison.differences,
                testing::UnorderedElementsAre(Difference{{"activities", "rest"}, {}, "{…}"},
                                              Difference{{"people", "count"}, "20", "30"},
                                              Difference{{"needs", "backlog", "enabled"}, "true", "false"}));
    const auto figure = [&](const Key& key) {
        return *std::ranges::find(comparison.figures, key, &Comparison::Figure::key);
    };
    EXPECT_EQ(figure({"shares", "work"}).values[1], 0);
    EXPECT_EQ(figure({"shares", "rest"}).formatDifference(), "–");
    EXPECT_GT(figure({"shares", "idle"}).difference(), 0.2);

    const auto& work = *std::ranges::find(comparison.measures, "Time: work", &Comparison::Measure::label);
    const std::vector<PersonId> ranking = work.mostChanged(false, 100);
    ASSERT_EQ(ranking.size(), 20);
    EXPECT_EQ(work.values[0][ranking.front()], std::ranges::max(work.values[0]));
    EXPECT_TRUE(compareRuns(first, first, kSecondDay).measures.front().mostChanged(true, 100).empty());
}

TEST(HeadTrials, AreTheRunsOfEachHeadWhateverTheGroupsSay) {
    const HeadTrials found =
        tryHeads(town({"people.count=30", "groups.odd={share=0.5, head='random'}"}), [](double) {});
    const RunOutcome timetable =
        runHeadless(townWorld({"people={count=30, head='timetable'}"}), kHeadTrialDays);
    ASSERT_EQ(found.trials.size(), 3);
    EXPECT_EQ(found.trials[0].outcome.hash, timetable.hash);
    EXPECT_GT(found.trials[0].outcome.lastDay.departurePeak,
              2 * found.trials[1].outcome.lastDay.departurePeak);
}

} // namespace
} // namespace workaday
