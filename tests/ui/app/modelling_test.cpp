#include "analysis/headless_run.h"
#include "base/csv_file.h"
#include "exchange/moment_table.h"
#include "scenario/reader.h"
#include "support/workspace_fixture.h"
#include "ui/models/roles.h"
#include "ui/panels/controls/knot_editor.h"
#include "ui/panels/controls/response_plot.h"
#include "ui/panels/scenario/parameter_row.h"
#include "ui/panels/trial/trial_slider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QSlider>
#include <QToolButton>

namespace workaday {
namespace {

/// Every step is a click or a key, as a user would make it.
class Modelling : public Workspaces {
protected:
    void SetUp() override {
        open({}, {1366, 768});
        clickTab("Scenario");
    }

    void click(const QString& button) const {
        QTest::mouseClick(&find<QToolButton>(dock("scenario"), button), Qt::LeftButton);
        QCoreApplication::processEvents();
    }
    static QWidget& dialog() {
        if (!eventually([] { return QApplication::activeModalWidget() != nullptr; }))
            throw std::logic_error("no dialog has opened");
        return *QApplication::activeModalWidget();
    }
    static void typeName(const QString& name) {
        auto& field = find<QLineEdit>(dialog());
        QTest::keyClicks(&field, name);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    void chooseForEntry(const QString& entry, Qt::Key letter) const {
        click("more:" + entry);
        QTest::keyClick(QApplication::activePopupWidget(), letter);
    }
    void pressControl(Qt::Key key, Qt::KeyboardModifiers more = {}) const {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        QTest::keyClick(window.get(), key, Qt::ControlModifier | more);
    }
    /// Does `begin`, and types the path of a scratch file into the dialog that it opens.
    void withFile(const std::string& name, const std::function<void()>& begin) const {
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            QWidget* modal = QApplication::activeModalWidget();
            if (auto* field = modal ? modal->findChild<QLineEdit*>("fileNameEdit") : nullptr) {
                // At once: typed key by key, the dialog sometimes never takes the path.
                field->setText(QString::fromStdString(folder.pathOf(name)));
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        user.start(20);
        begin();
    }
    /// Goes through the File menu to an action.
    void chooseExport(const QString& name) const {
        QMenuBar& bar = *window->menuBar();
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(bar.actions().front()).center());
        for (QAction* next :
             {qobject_cast<QMenu*>(action(name).associatedObjects().front())->menuAction(), &action(name)}) {
            QMenu* menu = nullptr;
            ASSERT_TRUE(eventually([&] {
                menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
                return menu && menu->actions().contains(next);
            }));
            menu->setActiveAction(next); // as the pointer's coming would
            if (!next->menu())
                QTest::keyClick(menu, Qt::Key_Return);
        }
    }

    [[nodiscard]] bool runCatchesUp() const {
        return eventually([&] {
            return !document->playback().isRestarting() &&
                   document->moment().world().scenario() == document->scenario();
        });
    }
    std::ptrdiff_t gyms() const {
        const World& world = document->moment().world();
        return std::ranges::count_if(world.city().buildings, [&](const Building& building) {
            return world.kindOf(building.place).name == "gym";
        });
    }
    std::uint64_t hashOfTwoDays() const {
        seekAndWait(*document, at(3, 0));
        std::uint64_t hash = 0;
        for (std::size_t index = 0; index < document->moment().eventCount(); ++index)
            hash = chainEvent(hash, document->record().events()[index]);
        return hash;
    }
    QString troubleAt(const QString& key) const {
        const auto& label = find<QLabel>(find<ParameterRow>(dock("scenario"), "row:" + key), "trouble");
        return label.isVisible() ? label.text() : QString();
    }
};

TEST_F(Modelling, TheTutorialsWalk) {
    click("add:needs");
    typeName("exercise");
    ASSERT_TRUE(runCatchesUp());
    EXPECT_TRUE(troubleAt("needs.exercise.activity").contains("No open place relieves exercise"));

    click("add:places");
    typeName("gym");
    ASSERT_TRUE(runCatchesUp());
    EXPECT_TRUE(document->warnings().empty());
    EXPECT_GE(gyms(), 8);
    EXPECT_EQ(rowsOf("overseer").model()->headerData(7, Qt::Horizontal).toString(), "exercise");
    seekAndWait(*document, at(2, 18));
    EXPECT_EQ(chart("meanNeeds").key.back().name, "exercise");
    EXPECT_GT(chart("meanNeeds").curves.back().points.size(), 100);

    const Scenario built = document->scenario();
    pressControl(Qt::Key_Z);
    pressControl(Qt::Key_Z);
    ASSERT_TRUE(runCatchesUp());
    EXPECT_EQ(document->scenario(), town());
    EXPECT_EQ(gyms(), 0);
    EXPECT_EQ(rowsOf("overseer").model()->columnCount(), 7);
    pressControl(Qt::Key_Z, Qt::ShiftModifier);
    pressControl(Qt::Key_Z, Qt::ShiftModifier);
    ASSERT_TRUE(runCatchesUp());
    EXPECT_EQ(document->scenario(), built);

    // A live change, so that the run so far is not what Restart gives.
    seekAndWait(*document, at(2, 18));
    click("section:needs.exercise");
    auto& curve = find<KnotEditor>(dock("scenario"), "needs.exercise.threshold_curve");
    drag(curve, curve.pixelOf({18, 1}).toPoint(), curve.pixelOf({18, 0.5}).toPoint());
    ASSERT_TRUE(runCatchesUp());
    EXPECT_EQ(clock(), "Day 2, 18:00");
    seekAndWait(*document, at(3, 20));

    withFile("gyms", [&] { pressControl(Qt::Key_S); });
    pressControl(Qt::Key_R);
    ASSERT_TRUE(runCatchesUp());
    const std::uint64_t restarted = hashOfTwoDays();
    open({}, {1366, 768});
    withFile("gyms.workaday.toml", [&] { pressControl(Qt::Key_O); });
    ASSERT_TRUE(runCatchesUp());
    ASSERT_GE(gyms(), 8);
    EXPECT_EQ(hashOfTwoDays(), restarted);
    EXPECT_EQ(
        runHeadless(std::make_shared<const World>(loadScenario(folder.pathOf("gyms.workaday.toml"))), 2).hash,
        restarted);

    withFile("log.txt", [&] { chooseExport("exportLogText"); });
    ASSERT_TRUE(exportsEnd());
    EXPECT_TRUE(QString::fromStdString(bytesOf(folder.pathOf("log.txt"))).contains(" Gym to exercise."));
    withFile("window.png", [&] { chooseExport("exportWindow"); });
    ASSERT_TRUE(exportsEnd());
    EXPECT_EQ(QImage(QString::fromStdString(folder.pathOf("window.png"))).size(), window->size());
}

TEST_F(Modelling, RenamingFollowsReferencesAndRefusesATakenName) {
    chooseForEntry("activities.eat", Qt::Key_R);
    typeName("work");
    EXPECT_TRUE(std::ranges::any_of(dialog().findChildren<QLabel*>(), [](const QLabel* label) {
        return label->text().contains("\"work\" is taken");
    }));
    typeName(" & <b>dine");
    ASSERT_TRUE(runCatchesUp());
    EXPECT_EQ(document->scenario().needs[NeedId(1)].activity, "work & <b>dine");
    EXPECT_EQ(chart("activityMix").key[1].name, "work & <b>dine");
}

TEST_F(Modelling, DeletingSaysWhatDependsOnIt) {
    chooseForEntry("activities.eat", Qt::Key_D);
    auto& question = dynamic_cast<QMessageBox&>(dialog());
    for (const char* path :
         {"Needs › hunger › Relieved by", "Kinds of place › restaurant › Offers", "Timetable › lunch"})
        EXPECT_TRUE(question.text().contains(path)) << path;
    QTest::mouseClick(question.button(QMessageBox::Yes), Qt::LeftButton);
    ASSERT_TRUE(eventually([&] { return document->scenario().activities.size() == 3; }));
    ASSERT_TRUE(runCatchesUp());
    seekAndWait(*document, at(2, 12));
    EXPECT_EQ(find<QCheckBox>(dock("scenario"), "warnings").text(), "⚠ Warnings: 2");

    chooseForEntry("places.home", Qt::Key_D);
    EXPECT_TRUE(dynamic_cast<QMessageBox&>(dialog()).text().contains("nobody would have a home"));
    QTest::keyClick(&dialog(), Qt::Key_Escape);
    EXPECT_EQ(document->undoStack().count(), 1);
}

TEST_F(Modelling, UndoBringsBackADeletedEntryAndNotAnOldSearch) {
    auto& search = find<QLineEdit>(dock("scenario"));
    for (QWidget* focused :
         QWidgetList{&find<QToolButton>(dock("scenario"), "more:timetable.lunch"), &search}) {
        QTest::keyClicks(&search, "lunch");
        focused->setFocus();
        chooseForEntry("timetable.lunch", Qt::Key_D);
        ASSERT_NE(document->scenario(), town());
        EXPECT_EQ(window->focusWidget() == &search, focused == &search);
        QTest::keyClick(window->focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        ASSERT_EQ(document->scenario(), town());
        EXPECT_EQ(search.text(), "lunch");
        search.clear();
    }
}

TEST_F(Modelling, ARenamedEntryKeepsItsDefaultsAndItsVerbFollows) {
    chooseForEntry("activities.eat", Qt::Key_R);
    typeName("feed");
    EXPECT_EQ(document->scenario().activities[ActivityId(1)].verb, "feed");
    chooseForEntry("needs.hunger", Qt::Key_R);
    typeName("appetite");
    const auto resetOf = [&](const QString& key) {
        return &find<QToolButton>(find<ParameterRow>(dock("scenario"), "row:" + key));
    };
    EXPECT_TRUE(resetOf("needs.appetite.relief")->isHidden());
    EXPECT_TRUE(resetOf("needs.appetite.activity")->isHidden());
    document->edit({{"needs", "appetite", "relief"}, 2.0});
    resetOf("needs.appetite.relief")->click();
    EXPECT_EQ(document->scenario().needs[NeedId(1)].relief, 0.9);
}

TEST_F(Modelling, TheOverseerShowsFindsAndExportsGroupsAndFitsAFifthNeed) {
    open({"groups.owls.share=0.3", "needs.entertainment.activity=company"}, {1366, 768});
    PersonRows& table = rowsOf("overseer");
    const QAbstractItemModel& people = *table.model();
    ASSERT_EQ(people.columnCount(), 9);
    EXPECT_EQ(people.headerData(8, Qt::Horizontal).toString(), "Group");
    EXPECT_TRUE(eventually([&] { return table.horizontalHeader()->length() <= table.viewport()->width(); }));

    QTest::keyClicks(&find<QLineEdit>(dock("overseer")), "Owls");
    EXPECT_NEAR(people.rowCount(), 90, 25);
    for (int row = 0; row < people.rowCount(); ++row)
        EXPECT_EQ(people.index(row, 8).data().toString(), "owls");

    for (const bool hasGroups : {true, false}) {
        const std::string path = folder.pathOf("people.csv");
        CsvFile csv(path, kStandardCsv);
        writePeopleAt(csv, document->moment(), std::array{personAt(people.index(0, 0))});
        csv.commit();
        const QStringList lines = QString::fromStdString(bytesOf(path)).remove('\r').split('\n');
        EXPECT_TRUE(lines[0].endsWith(hasGroups ? ",entertainment,group" : ",backlog"));
        EXPECT_EQ(lines[1].endsWith(",owls"), hasGroups);
        document->replace(town());
        ASSERT_TRUE(runCatchesUp());
        find<QLineEdit>(dock("overseer")).clear();
    }
    EXPECT_EQ(people.columnCount(), 7);
}

TEST_F(Modelling, ACurveIsEditedWithThePointerOrTheKeys) {
    click("section:needs.hunger");
    auto& curve = find<KnotEditor>(dock("scenario"), "needs.hunger.growth_curve");
    const auto knots = [&] { return document->scenario().needs[NeedId(1)].growthCurve; };
    drag(curve, curve.pixelOf({9, 3}).toPoint(), curve.pixelOf({30, -1}).toPoint());
    EXPECT_EQ(knots(), (Knots{{0, 1}, {6, 1}, {11.75, 0}, {12, 1}, {18, 1}}));
    EXPECT_EQ(document->undoStack().count(), 1);

    QTest::mouseClick(&curve, Qt::RightButton, {}, curve.pixelOf({6, 1}).toPoint());
    for (const Qt::Key key :
         {Qt::Key_Up, Qt::Key_Left, Qt::Key_PageDown, Qt::Key_Insert, Qt::Key_PageUp, Qt::Key_Delete})
        QTest::keyClick(&curve, key);
    EXPECT_EQ(knots(), (Knots{{0, 1}, {11.5, 0.05}, {15, 1}, {18, 1}}));
}

TEST_F(Modelling, AConsiderationIsShiftedOnItsPlotAndShowsOnlyTheFieldsOfItsCurve) {
    click("section:considerations.urgency");
    auto& plot = find<ResponsePlot>(dock("scenario"));
    drag(plot, plot.pixelOf({0.5, 0.25}).toPoint(), plot.pixelOf({0.75, 0.75}).toPoint());
    const auto urgency = [&] { return document->scenario().considerations[ConsiderationId(0)]; };
    EXPECT_NEAR(urgency().xShift, 0.25, 0.02);
    EXPECT_NEAR(urgency().yShift, 0.5, 0.02);
    EXPECT_EQ(document->undoStack().count(), 1);

    EXPECT_FALSE(find<KnotEditor>(dock("scenario")).isVisible());
    QTest::keyClick(&find<QComboBox>(dock("scenario"), "considerations.urgency.curve"), Qt::Key_End);
    EXPECT_TRUE(find<KnotEditor>(dock("scenario")).isVisible());
    EXPECT_FALSE(plot.isVisible());
}

TEST_F(Modelling, TryItShowsTheScoresAndWhereTheWinnerFlips) {
    clickTab("Try it");
    const auto text = [&](const QObject& parent, const char* name) {
        return find<QLabel>(parent, name).text();
    };
    auto& levelOfB = find<TrialSlider>(dock("trial"), "level1");
    EXPECT_EQ(text(dock("trial"), "marks0"), "0.573 = 0.640 fatigue − 0.0667 walk");
    EXPECT_EQ(text(levelOfB, "flip"), "B above 0.76");
    for (int step = 0; step < 5; ++step)
        QTest::keyClick(&find<QSlider>(levelOfB), Qt::Key_Right);
    EXPECT_EQ(text(dock("trial"), "verdict"), "B wins by 0.0112.");
    document->edit({{"heads", "needs", "walk_cost"}, 0.0});
    EXPECT_EQ(text(dock("trial"), "verdict"), "A wins by 0.0471.");
}

} // namespace
} // namespace workaday
