// The Fit panel: getting a target, choosing what is free, searching and applying.
#include "analysis/fit/fit.h"
#include "analysis/fit/target.h"
#include "base/text_file.h"
#include "support/export_fixture.h"
#include "ui/charts/plot.h"
#include "ui/document/fit_drawing.h"
#include "ui/panels/fit/fit_panel.h"
#include "ui/panels/fit/fit_words.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QtTest/QTest>

namespace workaday {
namespace {

using Texts = std::vector<std::string>;

/// As a spreadsheet copies it.
const QString kCopied = "Time\tSleep\tWork\n02:00\t90%\t0%\n03:00\t80%\t5%\n04:00\t70%\t10%\n";
const std::string kStored = "time,sleep,work\n02:00,0.9,0\n03:00,0.8,0.05\n04:00,0.7,0.1\n";

class Fitting : public testing::Test {
protected:
    void SetUp() override {
        for (const char* table : {"fitCells", "fitFreedoms", "fitChanges"})
            new QAbstractItemModelTester(
                &modelOf(table), QAbstractItemModelTester::FailureReportingMode::Warning, panel.get());
        panel->resize(950, 600);
        panel->show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(panel.get(), 60'000));
    }

    template <typename Child>
    Child& find(const char* name) const {
        auto* found = panel->findChild<Child*>(name);
        if (!found)
            throw std::logic_error(std::string("the panel has no ") + name);
        return *found;
    }
    QAction& action(const char* name) const { return find<QAction>(name); }
    QString said(const char* label) const { return find<QLabel>(label).text(); }
    QAbstractItemModel& modelOf(const char* table) const { return *find<QTableView>(table).model(); }
    QModelIndex cellOf(const char* table, const QString& name, int column) const {
        const QAbstractItemModel& model = modelOf(table);
        return model.match(model.index(0, 0), Qt::DisplayRole, name).value(0).siblingAtColumn(column);
    }
    const FitSettings& settings() const { return document.scenario().fit; }
    DayTable target() const { return readTarget(settings().target, "target", document.scenario()); }
    const PlotContent& chart() const { return find<Plot>("fitDay").content(); }
    std::ptrdiff_t solidLines() const {
        return std::ranges::count(chart().curves, PlotContent::Style::Line, &PlotContent::Curve::style);
    }

    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        action("pasteTarget").trigger();
    }
    void chooseFile(const char* command, const std::string& path) const {
        action(command).trigger();
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        ASSERT_TRUE(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        static_cast<QDialog*>(dialog)->accept();
    }
    /// The first and the last activity, by the hour from 22:00 to 06:00.
    void beginDrawing(int start) const {
        action("drawTarget").trigger();
        for (const int row : {1, 2})
            find<QListWidget>("drawActivities").item(row)->setCheckState(Qt::Unchecked);
        find<QComboBox>("drawStep").setCurrentText("60 minutes");
        find<QComboBox>("drawFrom").setCurrentText("22:00");
        find<QComboBox>("drawTo").setCurrentText("06:00");
        find<QComboBox>("drawStart").setCurrentIndex(start);
        qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
    }
    /// More sleep at noon than the town has, which faster tiring brings.
    void aimAtSleepyDays() {
        paste("time,sleep\n11:00,0.6\n12:00,0.6\n13:00,0.6\n");
        document.edit({{"fit", "free"}, Texts{"needs.fatigue.growth=0.06:0.5"}});
    }
    [[nodiscard]] bool workEnds() const {
        return eventually([&] { return !action("cancelFit").isEnabled(); });
    }

    ScratchFolder folder;
    Document document{town({"people.count=20", "fit.rounds=2"})};
    std::unique_ptr<FitPanel> panel = std::make_unique<FitPanel>(document);
};

TEST_F(Fitting, APastedTargetIsOneStepAndABadOneLosesNothing) {
    EXPECT_TRUE(find<QLabel>("fitEmpty").isVisible());
    EXPECT_FALSE(action("startFit").isEnabled());
    paste(kCopied);
    EXPECT_EQ(settings().target, kStored);
    EXPECT_TRUE(action("startFit").isEnabled());
    ASSERT_EQ(chart().curves.size(), 2U);
    EXPECT_EQ(chart().curves[1].points, (QList<QPointF>{{2, 0}, {3, 0.05}, {4, 0.1}}));
    EXPECT_EQ(chart().curves[1].colour, QColor("#19c3e8"));

    paste("time,juggling\n02:00,0.5\n03:00,0.5\n");
    EXPECT_TRUE(said("fitComplaint").contains("juggling"));
    EXPECT_EQ(settings().target, kStored);
    action("clearTarget").trigger();
    EXPECT_TRUE(find<QLabel>("fitEmpty").isVisible());
    EXPECT_EQ(said("fitComplaint"), "");
    EXPECT_EQ(document.undoStack().count(), 2);
    document.undoStack().undo();
    EXPECT_EQ(chart().curves.size(), 2U);
}

TEST_F(Fitting, ATargetIsSavedOpenedAndDropped) {
    paste(kCopied);
    const std::string path = folder.pathOf("day.csv");
    chooseFile("saveTarget", path);
    EXPECT_EQ(readTextFile(path, 1000), kStored);
    action("clearTarget").trigger();
    chooseFile("openTarget", path);
    EXPECT_EQ(settings().target, kStored);

    action("clearTarget").trigger();
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QCoreApplication::sendEvent(panel.get(), &enter);
    QCoreApplication::sendEvent(panel.get(), &drop);
    EXPECT_EQ(settings().target, kStored);
}

TEST_F(Fitting, AStoredTargetThatCannotBeReadIsExplainedAndKept) {
    document.edit({{"fit", "target"}, std::string("time,juggling\n02:00,0.5\n03:00,0.5\n")});
    EXPECT_TRUE(said("fitEmpty").contains("juggling"));
    EXPECT_FALSE(action("startFit").isEnabled());
    EXPECT_TRUE(action("saveTarget").isEnabled());
}

TEST_F(Fitting, ADragDrawsOneActivityAsOneStep) {
    beginDrawing(1);
    const DayTable flat = target();
    ASSERT_EQ(flat.times.size(), 8U);
    EXPECT_EQ(chart().curves.size(), 4U) << "each line breaks between 06:00 and 22:00";
    QCoreApplication::processEvents();

    auto& plot = find<Plot>("fitDay");
    QTest::mousePress(&plot, Qt::LeftButton, {}, plot.pixelOf({0.5, 0.2}).toPoint());
    for (const QPointF point : {QPointF(0.5, 1), {0.5, 0.2}, {4.5, 0.6}})
        QTest::mouseMove(&plot, plot.pixelOf(point).toPoint());
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, plot.pixelOf({4.5, 0.6}).toPoint());
    const DayTable drawn = target();
    for (std::size_t hour = 0; hour < 5; ++hour)
        EXPECT_NEAR(drawn.columns[0].shares[hour], 0.2 + 0.1 * static_cast<double>(hour), 0.01);
    EXPECT_EQ(drawn.columns[0].shares[5], flat.columns[0].shares[5]);
    EXPECT_EQ(drawn.columns[1].shares, flat.columns[1].shares);
    document.undoStack().undo();
    EXPECT_EQ(writeTarget(target()), writeTarget(flat));
}

TEST_F(Fitting, DrawingCanStartFromTheCitysOwnDay) {
    beginDrawing(0);
    ASSERT_TRUE(workEnds());
    const DayTable shape = flatDay({"sleep", "work"}, kHour, 22 * kHour, 6 * kHour);
    EXPECT_EQ(settings().target, writeTarget(measureDay(document.scenario(), shape, {}, [](double) {})));
}

TEST_F(Fitting, CellsAreTypedAsPercentagesAndTheOthersGiveWay) {
    paste(kCopied);
    auto& cells = find<QTableView>("fitCells");
    const auto type = [&](int row, int column, const QString& text) {
        const QModelIndex cell = cells.model()->index(row, column);
        cells.edit(cell);
        static_cast<QLineEdit*>(cells.indexWidget(cell))->setText(text);
        QTest::keyClick(cells.indexWidget(cell), Qt::Key_Return);
        QCoreApplication::processEvents();
    };
    type(0, 1, "37,5");
    type(1, 0, "");
    type(2, 0, "120");
    EXPECT_TRUE(said("fitComplaint").contains("120"));
    EXPECT_EQ(settings().target, "time,sleep,work\n02:00,0.625,0.375\n03:00,,0.05\n04:00,0.7,0.1\n");
    type(0, 0, "");
    type(2, 0, "");
    EXPECT_EQ(said("fitComplaint"), "sleep needs at least one share.");
}

TEST_F(Fitting, WhatIsFreeIsUntickedBoundedAndGivenBack) {
    paste(kCopied);
    QAbstractItemModel& model = modelOf("fitFreedoms");
    const std::size_t usual = usualFreedoms(document.scenario(), target()).size();
    ASSERT_EQ(static_cast<std::size_t>(model.rowCount()), usual);
    const auto cell = [&](int column) { return cellOf("fitFreedoms", "hunger › Threshold", column); };

    auto& table = find<QTableView>("fitFreedoms");
    table.setCurrentIndex(cell(0));
    QTest::keyClick(&table, Qt::Key_Space);
    EXPECT_EQ(settings().free.size(), usual - 1);
    EXPECT_EQ(cell(0).data(Qt::CheckStateRole).toInt(), Qt::Unchecked);
    EXPECT_TRUE(model.setData(cell(1), "0,25"));
    EXPECT_FALSE(model.setData(cell(2), "0.2"));
    EXPECT_TRUE(said("fitComplaint").contains("empty"));

    table.selectRow(cell(0).row());
    action("keepFreedoms").trigger();
    EXPECT_EQ(settings().free, Texts{"needs.hunger.threshold=0.25:1"});
    EXPECT_FALSE(model.setData(cell(0), Qt::Unchecked, Qt::CheckStateRole));

    action("addFreedom").trigger();
    auto* picker = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    picker->findChild<QLineEdit*>()->setText("people.walk_speed");
    picker->accept();
    EXPECT_EQ(settings().free, (Texts{"needs.hunger.threshold=0.25:1", "people.walk_speed=0.05:0.6"}));

    action("usualFreedoms").trigger();
    EXPECT_EQ(settings().free, Texts());
    EXPECT_EQ(static_cast<std::size_t>(model.rowCount()), usual);
    EXPECT_EQ(cell(1).data().toString(), "0");
}

TEST_F(Fitting, TheResultOutlivesEditsAndIsAppliedAsOneStep) {
    aimAtSleepyDays();
    const FitOutcome expected = fitDay(document.scenario(), target(), {});
    ASSERT_LT(expected.errorAfter, expected.errorBefore);
    action("startFit").trigger();
    ASSERT_TRUE(workEnds());
    document.edit({{"needs", "hunger", "threshold"}, 0.5});

    EXPECT_EQ(said("fitHeadline"), QString::asprintf("The error falls from %.2f to %.2f points.",
                                                     expected.errorBefore, expected.errorAfter));
    ASSERT_EQ(solidLines(), 1);
    EXPECT_EQ(chart().curves.back().points[1], QPointF(12, expected.after.columns[0].shares[1]));
    find<QComboBox>("fitShown").setCurrentIndex(1);
    EXPECT_EQ(chart().curves.back().points[1], QPointF(12, expected.before.columns[0].shares[1]));
    EXPECT_EQ(cellOf("fitChanges", "fatigue › Growth", 1).data().toString(), "0.06");

    const Scenario before = document.scenario();
    Scenario after = before;
    after.needs[NeedId(0)].growth = expected.fitted.needs[NeedId(0)].growth;
    action("applyFit").trigger();
    EXPECT_TRUE(document.scenario() == after);
    EXPECT_FALSE(action("applyFit").isEnabled());
    document.undoStack().undo();
    EXPECT_TRUE(document.scenario() == before);
    EXPECT_TRUE(action("applyFit").isEnabled());

    document.replace(before);
    EXPECT_FALSE(action("applyFit").isEnabled());
    EXPECT_EQ(solidLines(), 0);
}

TEST_F(Fitting, ASearchIsFinishedEarlyCancelledOrLeftBehind) {
    aimAtSleepyDays();
    find<QDoubleSpinBox>("fitRounds").setValue(5);
    EXPECT_EQ(settings().rounds, 5);
    action("startFit").trigger();
    action("finishFit").trigger();
    ASSERT_TRUE(workEnds());
    const QString headline = said("fitHeadline");
    EXPECT_TRUE(headline.startsWith("Nothing better was found.")) << headline.toStdString();
    EXPECT_FALSE(action("applyFit").isEnabled());

    action("startFit").trigger();
    EXPECT_NE(said("fitHeadline"), headline);
    action("cancelFit").trigger();
    EXPECT_EQ(said("fitHeadline"), headline);

    action("startFit").trigger();
    document.replace(document.scenario());
    EXPECT_FALSE(action("cancelFit").isEnabled());
    action("startFit").trigger();
    panel.reset();
}

using FitInTheWindow = Exporting;

TEST_F(FitInTheWindow, TheMenuShowsTheDockAndItsChartIsExported) {
    open({"people.count=20"}, {1366, 768});
    QGuiApplication::clipboard()->setText(kCopied);
    action("pasteTarget").trigger();
    ASSERT_TRUE(eventually([&] { return !chart("fitDay").curves.empty(); }));
    std::string csv = readTextFile(exportTo("exportChart:fitDay.csv", "day.csv"), 1000);
    std::erase(csv, '\r');
    EXPECT_EQ(csv, "time,sleep_target,work_target\n02:00,0.9,0\n03:00,0.8,0.05\n04:00,0.7,0.1\n");
}

TEST(FitWords, CurvesAndHoursAreShort) {
    const auto words = [](const Value& value, const char* field) {
        return FitWords::briefly(value, parameterOf({"needs", "any", field}));
    };
    EXPECT_EQ(words(Knots{{0, 1}, {7.5, 1.84}, {15, 0.41}}, "growth_curve"), "×0.4–1.8, peak 07:30");
    EXPECT_EQ(words(Knots(), "growth_curve"), "flat");
    EXPECT_EQ(words(Span{6.25, 16}, "hours"), "06:15–16:00");
    EXPECT_EQ(words(0.075349, "growth"), "0.0753");
}

} // namespace
} // namespace workaday
