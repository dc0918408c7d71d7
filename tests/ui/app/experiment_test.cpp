#include "analysis/headless_run.h"
#include "analysis/sweep/sweep_folder.h"
#include "scenario/reader.h"
#include "support/workspace_fixture.h"
#include "ui/document/errand.h"
#include "ui/document/sweep_cache.h"
#include "ui/document/sweep_session.h"
#include "ui/panels/controls/parameter_picker.h"
#include "ui/panels/experiment/results_model.h"
#include "ui/panels/experiment/results_table.h"
#include "ui/panels/experiment/starting_values.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QtTest/QAbstractItemModelTester>

#include <fmt/format.h>

namespace workaday {
namespace {

using Texts = std::vector<std::string>;

const std::string kThreeCounts = R"(experiment.vary=["people.count=30,10,20"])";

class Experiments : public Workspaces {
protected:
    void SetUp() override {}

    void discard() {
        answerOther = [](QDialog& question) {
            dynamic_cast<QMessageBox&>(question).button(QMessageBox::Discard)->click();
        };
        beginExport("discardResults", {});
    }

    void start(Texts settings) {
        settings.insert(settings.begin(), {"people.count=20", "experiment.days=1"});
        window.reset();
        document = std::make_unique<Document>(town(settings));
        window =
            std::make_unique<MainWindow>(*document, MainWindow::Setup{.size = kSize, .sweepFolder = cache()});
        new QAbstractItemModelTester(&rows(), QAbstractItemModelTester::FailureReportingMode::Fatal,
                                     window.get());
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        settle();
    }
    void settle() const {
        QCoreApplication::processEvents();
        Errand::settleAllOf(dock("experiments"));
        QCoreApplication::processEvents();
        QTest::qWait(20); // for the layouts
    }
    void sweep() const {
        action("runSweep").trigger();
        ASSERT_TRUE(eventually([&] { return !session().isRunning(); }));
        settle();
    }

    QString cache() const { return QString::fromStdString(folder.pathOf("cache")); }
    SweepSession& session() const { return find<SweepSession>(*window); }
    ResultsTable& table() const { return find<ResultsTable>(*window); }
    ResultsModel& rows() const { return table().results(); }
    Plot& plot() const { return find<Plot>(*window, "sweepChart"); }
    QString label(const char* name) const {
        const auto& found = find<QLabel>(dock("experiments"), name);
        return found.isVisible() ? found.text() : QString();
    }
    QString cell(int row, const QString& heading) const {
        for (int column = 0; column < rows().columnCount(); ++column)
            if (rows().headerData(column, Qt::Horizontal, Qt::DisplayRole) == heading)
                return rows().index(row, column).data().toString();
        return "no such column";
    }
    void showRuns() const { find<QComboBox>(*window, "sweepRows").setCurrentIndex(1); }
    void chooseFigure(const QString& figure) const {
        emit find<QPushButton>(*window, "sweepFigure").menu()->aboutToShow();
        action("figure:" + figure).trigger();
        settle();
    }
    void doubleClick(QPointF value) const {
        QTest::mouseDClick(&plot(), Qt::LeftButton, {}, plot().pixelOf(value).toPoint());
        settle();
    }
    QString hashAfterOneDay() const {
        EXPECT_TRUE(runStarts());
        seekAndWait(*document, startOfDay(2));
        EXPECT_EQ(document->record().end(), startOfDay(2));
        return QString::fromStdString(fmt::format("{:016x}", document->record().endMark().hash));
    }
};

TEST(StartingValues, LieRoundTheValueOrAreAllTheChoices) {
    const Scenario scenario = town({"people.count=200", "needs.hunger.threshold=0.8"});
    EXPECT_EQ(startingVariationOf(scenario, {"people", "count"}), "people.count=100:300:5");
    EXPECT_EQ(startingVariationOf(scenario, {"needs", "hunger", "threshold"}),
              "needs.hunger.threshold=0.4:1:5");
    EXPECT_EQ(startingVariationOf(scenario, {"needs", "hunger", "enabled"}),
              "needs.hunger.enabled=true, false");
    EXPECT_EQ(startingVariationOf(scenario, {"traffic", "side"}), "traffic.side=left, right");
    for (const Key& key : keysOf(scenario)) {
        if (!canBeVaried(key))
            continue;
        const std::string text = startingVariationOf(scenario, key);
        EXPECT_NO_THROW(readVariation(text, scenario)) << text;
    }
}

TEST(SweepCache, KeepsTheLatestAndWhateverIsNotItsOwn) {
    const ScratchFolder scratch;
    const QString cache = QString::fromStdString(scratch.pathOf("cache"));
    for (int age = 1; age <= 14; ++age) {
        const std::string path =
            age == 14 ? scratch.pathOf("cache/notes")
                      : cachedSweepFolder(cache, static_cast<std::uint64_t>(age)).toStdString();
        std::filesystem::create_directories(path);
        std::filesystem::last_write_time(path,
                                         std::filesystem::last_write_time(path) - std::chrono::hours(age));
    }
    scratch.write("cache/0000000000000001/results.jsonl", "damaged\n");
    makeRoomForSweep(cachedSweepFolder(cache, 1));
    const std::set<std::string> left = namesIn(cache.toStdString());
    EXPECT_EQ(left.size(), 12U);
    EXPECT_EQ(*left.begin(), "0000000000000002");
    EXPECT_TRUE(left.contains("000000000000000c"));
    EXPECT_TRUE(left.contains("notes"));
}

TEST_F(Experiments, ADesignIsPickedTypedCheckedAndUndone) {
    start({});
    EXPECT_FALSE(dock("experiments").isVisible());
    QTimer::singleShot(0, [] {
        auto& picker = dynamic_cast<ParameterPicker&>(*QApplication::activeModalWidget());
        auto& search = find<QLineEdit>(picker);
        search.setText("experiment.repeats");
        EXPECT_EQ(picker.chosen(), Key());
        search.setText("people count");
        QTest::keyClick(&search, Qt::Key_Return);
    });
    action("varyParameter").trigger();
    settle();
    EXPECT_EQ(document->scenario().experiment.vary, Texts{"people.count=10:30:5"});
    EXPECT_EQ(label("sweepRuns"), "Combinations: 5\nRuns: 5\nMeasured: day 1");
    EXPECT_GT(dock("experiments").width(), kSize.width() * 2 / 3);
    EXPECT_TRUE(window->view().isVisible());
    EXPECT_EQ(window->size(), kSize);

    auto& values = find<QLineEdit>(*find<QLabel>(dock("experiments"), "trouble").parent());
    QTest::keyClicks(&values, "30:10:3\r"); // over the selected starting values
    settle();
    EXPECT_TRUE(label("trouble").contains("is empty")) << label("trouble").toStdString();
    action("runSweep").trigger();
    EXPECT_FALSE(session().isRunning());

    document->undoStack().undo();
    document->edit({{"experiment", "warm_up"}, 1.0});
    settle();
    EXPECT_EQ(values.text(), "10:30:5");
    EXPECT_EQ(label("trouble"), "");
    EXPECT_TRUE(label("designTrouble").contains("warm-up"));
    document->undoStack().undo();
    document->edit({{"experiment", "vary"}, Texts{"people.avoidance=0,1"}});
    settle();
    EXPECT_TRUE(label("designTrouble").contains("only the picture"));
}

TEST_F(Experiments, TheLettersOfAnOpenMenuAreNotTheBuildTools) {
    start({kThreeCounts});
    QTest::keyClick(window->windowHandle(), Qt::Key_X, Qt::AltModifier);
    ASSERT_TRUE(eventually([&] { return find<QMenu>(*window, "experiment").isVisible(); }));
    QTest::keyClick(window->windowHandle(), Qt::Key_G); // the building tool's, which would enter Edit
    EXPECT_TRUE(dock("experiments").isVisible());
    QTest::keyClick(window->windowHandle(), Qt::Key_R);
    EXPECT_TRUE(eventually([&] { return session().isComplete(); }));
}

TEST_F(Experiments, ResultsAreThoseOfTheRunsAndCanBeSortedAndExported) {
    start({kThreeCounts, "experiment.repeats=2", "seed=7"});
    ASSERT_TRUE(dock("experiments").isVisible());
    sweep();
    chooseFigure("hourly.work.10");
    chooseFigure("trips_per_person");
    EXPECT_EQ(document->scenario().experiment.figures, (Texts{"trips_per_person", "hourly.work.10"}));

    const auto trips = [](const std::string& seed) {
        return runHeadless(std::make_shared<const World>(town({"people.count=10", seed})), 1)
            .lastDay.tripsPerPerson;
    };
    const double mean = (trips("seed=7") + trips("seed=8")) / 2;
    const double margin = 12.7062 * std::abs(trips("seed=7") - trips("seed=8")) / 2; // Student's t for two
    EXPECT_NEAR(cell(1, "Mean").toDouble(), mean, 0.0051);
    ASSERT_EQ(plot().content().curves.size(), 1U);
    EXPECT_EQ(plot().content().curves[0].points[0].x(), 10);
    EXPECT_NEAR(plot().content().curves[0].points[0].y(), mean, 1e-6);
    EXPECT_NEAR(plot().content().shapes.at(0).outline[3].y(), mean + margin, 1e-3);

    table().selectRow(0);
    table().sortByColumn(0, Qt::AscendingOrder);
    EXPECT_EQ((QStringList{cell(0, "People"), cell(1, "People"), cell(2, "People")}),
              (QStringList{"10", "20", "30"}));
    EXPECT_EQ(table().currentIndex().row(), 2);

    for (const char* name : {"out", "jobs"})
        std::filesystem::create_directory(folder.pathOf(name));
    exportTo("exportResults", "out");
    runSweep(Experiment(document->scenario()), folder.pathOf("direct"), {}, {});
    EXPECT_EQ(namesIn(folder.pathOf("out")), namesIn(folder.pathOf("direct")));
    for (const std::string name : {"/runs.csv", "/summary.csv"})
        EXPECT_EQ(bytesOf(folder.pathOf("out" + name)), bytesOf(folder.pathOf("direct" + name)));
    EXPECT_TRUE(bytesOf(exportTo("exportChart:sweepChart.csv", "chart.csv"))
                    .starts_with("people.count,seeds,mean,low,high\r\n10"));
    answerOther = [](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setIntValue(3);
        dialog.accept();
    };
    EXPECT_NE(bytesOf(exportTo("writeSlurmJobs", "jobs") + "/array.sbatch").find("--array=1-3"),
              std::string::npos);

    document->undoStack().setIndex(0); // or it would ask about the figures
    action("experiment:three-heads").trigger();
    settle();
    EXPECT_EQ(session().shown(), nullptr);
    beginExport("openResults", "direct");
    settle();
    EXPECT_NEAR(plot().content().table.columns.at(0).numbers.at(2), 30, 0);
    EXPECT_TRUE(label("sweepNotice").contains("earlier experiment"));
    action("backToExperiment").trigger();
    settle();
    EXPECT_EQ(document->scenario().seed, 7);
    EXPECT_EQ(label("sweepNotice"), "");
    discard();
    beginExport("openResults", "direct");
    settle();
    sweep();
    EXPECT_EQ(session().progress().doneBefore, 6U);
}

TEST_F(Experiments, SavingWhileARunIsOpenedKeepsTheExperiment) {
    start({kThreeCounts, "experiment.repeats=2"});
    sweep();
    session().design().open({session().shown(), 1});
    ASSERT_EQ(document->scenario().seed, 2);
    answerOther = [](QDialog& question) {
        dynamic_cast<QMessageBox&>(question).button(QMessageBox::Yes)->click();
    };
    beginExport("save", "mine.toml");
    EXPECT_EQ(Experiment(loadScenario(folder.pathOf("mine.toml"))).fingerprint(),
              session().shown()->fingerprint());

    // A parameter that is no longer varied has the value that the scenario shows.
    session().design().open({session().shown(), 1});
    const int shown = document->scenario().people.count;
    document->edit({{"experiment", "vary"}, std::vector<std::string>()});
    EXPECT_EQ(session().design().experiment()->scenario().people.count, shown);
    EXPECT_EQ(session().design().experiment()->scenario().seed, 1);
}

TEST_F(Experiments, AnOpenedRunIsThatVeryRunAndLeavesTheExperimentAsItWas) {
    start({R"(experiment.vary=["needs.hunger.growth=0.05,0.3"])", "experiment.repeats=2", "seed=7"});
    const Scenario before = document->scenario();
    sweep();
    showRuns();
    document->playback().setPlaying(false);
    seekAndWait(*document, at(1, 12));
    // The first has the scenario's own seed, and a value that would otherwise apply live.
    for (const int row : {2, 1}) {
        clickRow(table(), row);
        if (row == 2)
            QTest::keyClick(&table(), Qt::Key_Return);
        else
            QTest::mouseDClick(table().viewport(), Qt::LeftButton, {},
                               table().visualRect(rows().index(row, 0)).center());
        settle();
        EXPECT_EQ(QString::number(document->scenario().seed), cell(row, "Seed"));
        EXPECT_EQ(hashAfterOneDay(), cell(row, "Hash"));
        EXPECT_TRUE(session().isComplete());
        EXPECT_TRUE(label("sweepNotice").contains("opened run"));
    }
    EXPECT_EQ(document->undoStack().count(), 2);

    document->edit({{"experiment", "repeats"}, 3.0});
    settle();
    EXPECT_EQ(label("sweepNotice"),
              "⚠ These results are of an earlier experiment: it differs in experiment.repeats.");
    EXPECT_EQ(rows().rowCount(), 4);
    sweep();
    EXPECT_EQ((QStringList{cell(0, "Seed"), cell(2, "Seed")}), (QStringList{"7", "9"}));

    document->undoStack().setIndex(0);
    settle();
    EXPECT_EQ(document->scenario(), before);
    EXPECT_EQ(rows().rowCount(), 4); // from the cache
    EXPECT_EQ(label("sweepNotice"), "");

    doubleClick(plot().content().dots.at(1).at);
    EXPECT_EQ(valueAt(document->scenario(), {"needs", "hunger", "growth"}), Value(0.3));
    action("backToExperiment").trigger();
    EXPECT_EQ(document->scenario(), before);
}

TEST_F(Experiments, ACancelledSweepGoesOnInAnotherWindowAndIsThenRemembered) {
    const Texts settings{R"(experiment.vary=["people.count=10,20,100000"])", "experiment.days=300"};
    start(settings);
    action("runSweep").trigger();
    ASSERT_TRUE(eventually([&] { return session().results().doneCount() == 2; }));
    action("cancelSweep").trigger();
    ASSERT_TRUE(eventually([&] { return !session().isRunning(); }));
    settle();
    const QString mean = cell(1, "Mean");
    EXPECT_TRUE(mean.endsWith(" %"));
    EXPECT_EQ(cell(2, "Runs"), "0 of 1");

    start(settings);
    EXPECT_EQ(cell(1, "Mean"), mean);
    EXPECT_EQ(find<QPushButton>(*window, "runSweepButton").text(), "Go on with the sweep");
    action("runSweep").trigger();
    ASSERT_TRUE(eventually([&] { return session().progress().doneBefore == 2; }));
    window.reset(); // while it runs

    start(settings);
    discard();
    settle();
    EXPECT_FALSE(table().isVisible());
    EXPECT_EQ(namesIn(cache().toStdString()).size(), 0U);
}

TEST_F(Experiments, TwoParametersMakeAHeatMapAndAFailedRunIsARow) {
    start({R"(experiment.vary=["people.count=10:50:5", "city.centre_reach=0.1,0.2,0.3,0.4,0.99"])",
           R"(experiment.figures=["people"])"});
    sweep();
    // The centre cannot reach beyond the ring.
    EXPECT_TRUE(label("sweepRuns").endsWith("Done: 20, failed: 5")) << label("sweepRuns").toStdString();
    EXPECT_TRUE(cell(4, "Error").contains("reach"));
    EXPECT_EQ(cell(4, "Mean"), "failed");
    EXPECT_EQ(cell(3, "Error"), "");
    EXPECT_EQ(plot().content().shapes.size(), 20U);
    EXPECT_EQ(plot().content().key.front().name, "10");
    EXPECT_EQ(plot().content().key.back().name, "50");
    doubleClick({3.5, 1.5});
    EXPECT_EQ(valueAt(document->scenario(), {"people", "count"}), Value(40.0));
    EXPECT_EQ(valueAt(document->scenario(), {"city", "centre_reach"}), Value(0.2));

    QTest::keyClick(&find<QComboBox>(*window, "sweepView"), Qt::Key_Down);
    EXPECT_EQ(plot().content().curves.size(), 4U);
}

TEST_F(Experiments, TheChartAndItsAxesAreSavedAndUndoneWithTheScenario) {
    const std::string design = R"(experiment.vary=["people.count=10:50:5", "people.walk_speed=0.1:0.5:6"])";
    start({design});
    sweep();
    const QString first = plot().content().x.caption;
    QTest::keyClick(&find<QComboBox>(*window, "sweepView"), Qt::Key_Down);
    QTest::keyClick(&find<QComboBox>(*window, "sweepAlong"), Qt::Key_Up);
    EXPECT_EQ(document->scenario().experiment.chart, (Texts{"lines", "people.count", "people.walk_speed"}));
    const QString chosen = plot().content().x.caption;
    EXPECT_NE(chosen, first);
    document->undoStack().setIndex(0);
    EXPECT_TRUE(eventually([&] { return plot().content().x.caption == first; }));

    // The results are found again, so the chart is no part of what was run.
    start({design, R"(experiment.chart=["lines", "people.count", "people.walk_speed"])"});
    EXPECT_TRUE(eventually([&] { return plot().content().curves.size() == 6; }));
    EXPECT_EQ(plot().content().x.caption, chosen);
    start({design, R"(experiment.chart=["heat", "people.count", "seed"])"});
    EXPECT_TRUE(eventually([&] { return plot().content().x.caption == first; }));
}

TEST_F(Experiments, AScreeningRanksTheParameterThatMovesTheFigureFirst) {
    start({R"(experiment.vary=["needs.hunger.growth=0.1:0.2", "people.count=10:40"])",
           "experiment.sampling=morris", "experiment.samples=3", R"(experiment.figures=["people"])"});
    sweep();
    const PlotContent& ranking = plot().content();
    ASSERT_EQ(ranking.y.ticks.size(), 2U);
    EXPECT_EQ(ranking.y.ticks[0].label, "People");
    EXPECT_NEAR(ranking.dots[0].at.x(), 30, 1.6); // whole people round each step
    EXPECT_EQ(ranking.dots[1].at.x(), 0);
}

} // namespace
} // namespace workaday
