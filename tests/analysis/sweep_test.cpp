#include "analysis/run_pool.h"
#include "analysis/sweep/estimate.h"
#include "analysis/sweep/experiment.h"
#include "analysis/sweep/results.h"
#include "analysis/sweep/sensitivity.h"
#include "scenario/reader.h"

#include <gmock/gmock.h>

#include <atomic>
#include <cmath>
#include <latch>
#include <numbers>
#include <set>
#include <thread>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

Experiment experimentOf(const std::string& lines) {
    return Experiment(readScenario("[experiment]\n" + lines, "test"));
}

std::vector<std::string> valuesIn(const std::string& text) {
    std::vector<std::string> texts;
    for (const Value& value : readVariation(text, baseScenario()).values)
        texts.push_back(plainValue(value));
    return texts;
}

TEST(Variation, ReadsListsAndRangesOfEveryKindOfValue) {
    EXPECT_THAT(valuesIn("needs.hunger.growth=0.1:0.4:4"), ElementsAre("0.1", "0.2", "0.3", "0.4"));
    EXPECT_THAT(valuesIn("needs.hunger.body_clock = -1 : 1 : 3"), ElementsAre("-1", "0", "1"));
    EXPECT_THAT(valuesIn("people.count=10:20:4"), ElementsAre("10", "13", "17", "20"));
    EXPECT_THAT(valuesIn("people.head=needs, \"random\""), ElementsAre("needs", "random"));
    EXPECT_THAT(valuesIn("needs.backlog.enabled=true,false"), ElementsAre("true", "false"));
    EXPECT_THAT(valuesIn("needs.backlog.hours=[6, 16],[9,17]"), ElementsAre("[6, 16]", "[9, 17]"));
    EXPECT_THAT(valuesIn("needs.hunger.growth_curve=[],[[1,2],[3,4]]"),
                ElementsAre("[]", "[[1, 2], [3, 4]]"));
    EXPECT_THAT(valuesIn("activities.eat.verb=\"a, b=c\",\"7\""), ElementsAre("a, b=c", "\"7\""));
}

TEST(Experiment, AGridCrossesItsValuesAndGivesEveryCombinationTheSameSeeds) {
    const Experiment experiment =
        experimentOf("vary = ['people.count=10,20', 'city.blocks=4:6:3']\nrepeats = 2");
    std::vector<std::array<std::int64_t, 3>> runs;
    for (std::size_t run = 0; run < experiment.runCount(); ++run) {
        const Scenario scenario = experiment.scenarioOf(run);
        runs.push_back({scenario.people.count, scenario.city.blocks, scenario.seed});
    }
    EXPECT_EQ(runs, (decltype(runs){{10, 4, 1},
                                    {10, 4, 2},
                                    {10, 5, 1},
                                    {10, 5, 2},
                                    {10, 6, 1},
                                    {10, 6, 2},
                                    {20, 4, 1},
                                    {20, 4, 2},
                                    {20, 5, 1},
                                    {20, 5, 2},
                                    {20, 6, 1},
                                    {20, 6, 2}}));
}

TEST(Experiment, ALatinHypercubeHasOneValueInEachStretchOfEachRange) {
    const Experiment experiment = experimentOf(
        "vary = ['needs.hunger.growth=0:2', 'people.count=1:20', 'people.head=needs,random']\nsampling = 'latin'\nsamples = 20");
    std::set<int> tenths;
    std::set<int> counts;
    int random = 0;
    int onDiagonal = 0;
    for (std::size_t run = 0; run < experiment.runCount(); ++run) {
        const Scenario scenario = experiment.scenarioOf(run);
        const int tenth = static_cast<int>(10 * scenario.needs[NeedId(1)].growth);
        tenths.insert(tenth);
        counts.insert(scenario.people.count);
        random += scenario.people.head == HeadKind::Random ? 1 : 0;
        onDiagonal += tenth + 1 == scenario.people.count ? 1 : 0;
    }
    EXPECT_EQ(tenths.size(), 20);
    EXPECT_EQ(counts.size(), 20);
    EXPECT_EQ(random, 10);
    EXPECT_LT(onDiagonal, 6);
}

TEST(Experiment, IsTheSameWhateverOnlySaysHowToShowIt) {
    const Experiment plain = experimentOf("repeats = 2");
    const Experiment shown =
        experimentOf("repeats = 2\nfigures = ['shares.eat']\nsamples = 5\n[fit]\nrounds = 3");
    EXPECT_THAT(plain.differencesFrom(shown), ElementsAre());
    EXPECT_EQ(plain.fingerprint(), shown.fingerprint());
    const Experiment longer = experimentOf("repeats = 2\ndays = 6");
    EXPECT_THAT(plain.differencesFrom(longer), ElementsAre("experiment.days"));
    EXPECT_NE(plain.fingerprint(), longer.fingerprint());
}

TEST(Experiment, WarnsOfWhatIsVariedToNoEffect) {
    EXPECT_THAT(
        experimentOf(
            "vary = ['people.avoidance=0,1', 'considerations.urgency.horizon=1,2', 'people.count=1,2']")
            .warnings(),
        ElementsAre(HasSubstr("only the picture"),
                    HasSubstr("no effect while considerations.urgency.input")));
}

TEST(Results, ColumnsDoNotDependOnWhichRunCameFirst) {
    const auto resultOf = [](std::size_t run, const FigureNames& names) {
        return RunResult{run, "", "", std::make_shared<const FigureNames>(names),
                         std::vector(names.size(), 7.0)};
    };
    Results results(4);
    results.add(resultOf(2, {"a", "traffic.trips", "tallies.eggs", "z"}));
    results.add({1, "it broke"});
    results.add(resultOf(0, {"a", "z"}));
    EXPECT_THAT(results.figureNames(), ElementsAre("a", "traffic.trips", "tallies.eggs", "z"));
    EXPECT_THAT(results.column("tallies.eggs"), ElementsAre(0, testing::IsNan(), 7, testing::IsNan()));
    EXPECT_TRUE(std::isnan(results.column("traffic.trips")[0]));
    EXPECT_EQ(results.doneCount(), 3);
    EXPECT_EQ(results.failedCount(), 1);
}

TEST(Estimate, HasStudentsIntervalAndPairsBySeed) {
    // t is 2.776445 for four degrees of freedom, and the deviation is the root of 2.5.
    const Estimate estimate = estimateOf(std::vector{1.0, 2.0, kNaN, 3.0, 4.0, 5.0});
    EXPECT_EQ(estimate.count, 5);
    EXPECT_NEAR(estimate.low, 3 - 1.963243, 1e-6);
    EXPECT_NEAR(estimate.high, 3 + 1.963243, 1e-6);
    EXPECT_TRUE(std::isnan(estimateOf(std::vector{1.0}).low));

    const std::vector<Estimate> differences = pairedDifferencesOf({10, 50, 90, 11, 51, 91}, 3);
    EXPECT_EQ(differences[1].low, 1);
    EXPECT_EQ(differences[1].high, 1);
}

TEST(Sensitivity, TheSobolIndicesOfIshigamisFunctionAreTheKnownOnes) {
    using std::numbers::pi;
    std::vector<double> figures;
    for (const UnitPoint& point : saltelliBlocks(3, 16384, 1)) {
        const auto angle = [&](std::size_t axis) { return (2 * point[axis] - 1) * pi; };
        figures.push_back(std::sin(angle(0)) * (1 + 0.1 * std::pow(angle(2), 4)) +
                          7 * std::pow(std::sin(angle(1)), 2));
    }
    // Its variance has three parts in closed form: of x, of y, and of x with z.
    const double ofX = std::pow(1 + 0.1 * std::pow(pi, 4) / 5, 2) / 2;
    const double ofY = 49.0 / 8;
    const double ofXZ = 0.01 * std::pow(pi, 8) * 8 / 225;
    const double whole = ofX + ofY + ofXZ;
    const std::array first{ofX / whole, ofY / whole, 0.0};
    const std::array total{(ofX + ofXZ) / whole, ofY / whole, ofXZ / whole};

    const std::vector<Sensitivity> ranked = sobolIndices(3, figures);
    ASSERT_EQ(ranked.size(), 3);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        ASSERT_EQ(ranked[axis].axis, axis);
        for (const auto& [measure, known] :
             {std::pair(ranked[axis].direct, first[axis]), std::pair(ranked[axis].overall, total[axis])}) {
            EXPECT_NEAR(measure.value, known, 0.01);
            EXPECT_LT(measure.low, known);
            EXPECT_GT(measure.high, known);
            EXPECT_LT(measure.high - measure.low, 0.05);
        }
    }
}

TEST(Sensitivity, MorrisFindsSlopesAndTellsInteractionsFromThem) {
    const std::vector<UnitPoint> points = morrisPaths(5, 40, 1);
    std::vector<double> figures;
    figures.reserve(points.size());
    for (const UnitPoint& at : points)
        figures.push_back(2 * at[0] - 9 * at[1] + (at[3] - 0.5) * (at[4] - 0.5));
    for (const double level : {0.0, 1.0 / 3, 2.0 / 3, 1.0})
        EXPECT_EQ(
            std::ranges::count(std::array{points[0][2], points[6][2], points[12][2], points[18][2]}, level),
            1);
    figures[7] = kNaN;
    const std::vector<Sensitivity> ranked = morrisEffects(points, figures);
    EXPECT_EQ(ranked[0].axis, 1);
    EXPECT_NEAR(ranked[0].overall.value, 9, 1e-9);
    EXPECT_NEAR(ranked[0].direct.value, -9, 1e-9);
    EXPECT_NEAR(ranked[0].spread, 0, 1e-9);
    EXPECT_NEAR(ranked[1].direct.low, 2, 1e-9);
    // The other factor is ±1/6 or ±1/2, with equal chances.
    EXPECT_NEAR(ranked[2].overall.value, 1.0 / 3, 0.08);
    EXPECT_NEAR(ranked[2].spread, std::sqrt(5.0 / 36), 0.08);
    EXPECT_EQ(ranked[4].axis, 2);
    EXPECT_EQ(ranked[4].overall.value, 0);
}

TEST(Sensitivity, ASwitchsEffectIsTheWholeOfItAndAFailedRunCostsOnlyItsPath) {
    const Experiment experiment =
        experimentOf("vary = ['needs.social.enabled=false,true', 'people.count=1:3']\n"
                     "sampling = 'morris'\nsamples = 10\nrepeats = 2");
    std::vector<double> column;
    for (std::size_t run = 0; run < experiment.runCount(); ++run) {
        const Scenario scenario = experiment.scenarioOf(run);
        column.push_back((scenario.needs[NeedId(2)].enabled ? 10 * static_cast<double>(scenario.seed) : 0) +
                         scenario.people.count);
    }
    column[1] = kNaN;
    const std::vector<Sensitivity> ranked = sensitivitiesOf(experiment, column);
    EXPECT_NEAR(ranked.at(0).direct.value, 15, 1e-9);
    EXPECT_NEAR(ranked.at(1).direct.value, 2, 1e-9);
}

TEST(RunPool, UsesEveryThreadThatTheBudgetHasRoomFor) {
    std::latch together(3);
    std::atomic<int> running = 0;
    std::atomic<int> most = 0;
    std::atomic<int> done = 0;
    const auto jobAt = [&](std::size_t) {
        return PoolJob{30, [&](const Progress&) {
                           const int now = ++running;
                           for (int seen = most; seen < now && !most.compare_exchange_weak(seen, now);) {
                           }
                           if (together.try_wait())
                               std::this_thread::yield();
                           else
                               together.arrive_and_wait(); // it would hang if three could not run at once
                           --running;
                           ++done;
                       }};
    };
    runSideBySide(40, jobAt, {.threads = 6, .memoryBytes = 100}, [](double) {});
    EXPECT_EQ(most, 3);
    EXPECT_EQ(done, 40);
}

TEST(RunPool, AJobThatTakesAllTheMemoryGetsAllTheThreads) {
    std::vector<int> threads(3);
    const auto jobAt = [&](std::size_t index) {
        return PoolJob{500, [&, index](const Progress&) { threads[index] = threadCount(); }};
    };
    runSideBySide(threads.size(), jobAt, {.threads = 2, .memoryBytes = 100}, [](double) {});
    EXPECT_THAT(threads, ElementsAre(2, 2, 2));
}

TEST(RunPool, StopsTheJobsUnderWayWhenItsWatcherThrows) {
    const auto endless = [](std::size_t) {
        return PoolJob{0, [](const Progress& progress) {
                           while (true)
                               progress(0);
                       }};
    };
    EXPECT_THROW(runSideBySide(9, endless, {.threads = 2}, [](double) { throw std::range_error("stop"); }),
                 std::range_error);
}

} // namespace
} // namespace workaday
