#include "support/window_fixture.h"
#include "ui/app/launch_options.h"
#include "ui/models/roles.h"
#include "ui/panels/inspector/person_page.h"
#include "ui/panels/inspector/place_page.h"
#include "ui/panels/people_table.h"
#include "ui/panels/timeline.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QQuickView>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace workaday {
namespace {

TEST_F(Window, OpensOnTheTownAlreadyRunning) {
    const char* const arguments[] = {"workaday"};
    const LaunchOptions options = readLaunchOptions(1, arguments).value();
    EXPECT_EQ(options.scenario, town());
    open({}, {1366, 768});
    applyLaunchOptions(options, *document);
    EXPECT_TRUE(eventually([&] { return clock() > "Day 1, 06:05"; }));
}

TEST_F(Window, SpacePressesTheFocusedSwitchRatherThanPlaying) {
    open({}, {1366, 768});
    auto& box = find<QCheckBox>(dock("knobs"), "needs.backlog.enabled");
    box.setFocus(Qt::TabFocusReason);
    QTest::keyClick(&box, Qt::Key_Space);
    EXPECT_FALSE(document->scenario().needs[NeedId(3)].enabled);
    EXPECT_FALSE(document->playback().isPlaying());
}

TEST_F(Window, StrayKeysAndScrollingNeverTurnAKnob) {
    open({}, {1366, 768});
    auto& seed = find<QDoubleSpinBox>(dock("knobs"), "seed");
    const QPointF overSeed = seed.mapTo(window.get(), seed.rect().center());
    QWheelEvent notch({5, 5}, overSeed, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&seed, &notch);

    auto& count = find<QDoubleSpinBox>(dock("knobs"), "people.count");
    count.setFocus(Qt::TabFocusReason);
    QTest::keyClick(&count, Qt::Key_Space);
    EXPECT_TRUE(document->playback().isPlaying());
    QTest::keyClick(&count, Qt::Key_Delete);
    window->view().setFocus();
    EXPECT_EQ(document->scenario(), town());
}

TEST_F(Window, EscapeClosesAListOrClearsASearchBeforeItStopsFollowing) {
    open({}, {1366, 768});
    press(Qt::Key_F);
    auto& speed = find<QComboBox>(*window, "speed");
    speed.showPopup();
    QTest::keyClick(speed.view(), Qt::Key_Escape);
    EXPECT_FALSE(speed.view()->isVisible());

    auto& search = find<QLineEdit>(dock("overseer"));
    search.setFocus();
    QTest::keyClicks(&search, "f l");
    EXPECT_EQ(search.text(), "f l");
    QTest::keyClick(&search, Qt::Key_Escape);
    EXPECT_EQ(search.text(), "");
    EXPECT_TRUE(document->selection().isFollowing);
    QTest::keyClick(&search, Qt::Key_Escape);
    EXPECT_FALSE(document->selection().isFollowing);
}

TEST_F(Window, PickingARowFollowsThatPersonAndEscapeReturns) {
    open();
    seekAndWait(*document, at(4, 12));
    const PersonId person(5);
    const QString name = document->wording()->nameOf(person);
    EXPECT_GT(metresFromCamera(person), 150);

    clickRow(rowsOf("overseer"), 5);
    EXPECT_EQ(document->selection(), Selection::following(person));
    EXPECT_LT(metresFromCamera(person), 20);
    EXPECT_TRUE(find<PersonPage>(*window).isVisible());
    EXPECT_TRUE(find<QLabel>(find<PersonPage>(*window), "identity").text().contains(name));
    auto& tabs = find<QTabBar>(find<PersonPage>(*window));
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    EXPECT_EQ(chart("history").x.to - chart("history").x.from, 72);
    ASSERT_EQ(chart("history").curves.size(), 8);
    EXPECT_NEAR(chart("history").curves[3].points.back().y(),
                document->moment().person(person).need(NeedId(1)), 1e-6);

    // The middle of the picture is their chest, in the colour of what they are doing.
    const QImage picture = window->view().picture();
    const QColor expected = rowsOf("overseer").model()->index(5, 1).data(kColourRole).value<QColor>();
    const QPoint chest =
        stage().viewpoint().project(lift(figureOf(PersonId(5)).position, 1.45)).value().toPoint();
    EXPECT_NEAR(picture.pixelColor(chest).hue(), expected.hue(), 12);

    press(Qt::Key_Escape);
    EXPECT_EQ(document->selection(), Selection{.person = person});
    EXPECT_GT(metresFromCamera(person), 150);
}

TEST_F(Window, DraggingTheTimelineShowsThatMomentEverywhereAndLiveReturns) {
    open({"people.head=timetable"});
    seekAndWait(*document, at(2, 15));
    const int brightnessByDay = brightnessOfView();
    const QAbstractItemModel& people = *rowsOf("overseer").model();
    const QAbstractItemModel& log = *rowsOf("log").model();
    EXPECT_EQ(people.index(9, DoingColumn).data().toString(), "work");
    EXPECT_TRUE(log.index(0, 0).data().toString().contains("started working"));

    auto& timeline = find<Timeline>(*window);
    drag(timeline, {timeline.width() - 12, 15}, {qRound(timeline.xOf(at(2, 1, 30))), 15});
    EXPECT_LE(abs(document->moment().time() - at(2, 1, 30)), 2 * kMinute);
    EXPECT_TRUE(clock().startsWith("Day 2, 01:"));
    EXPECT_EQ(people.index(9, DoingColumn).data().toString(), "sleep");
    EXPECT_EQ(people.index(9, WhereColumn).data().toString(), "home");
    EXPECT_TRUE(log.index(0, 0).data().toString().startsWith("Day 1, 18:"));
    EXPECT_NEAR(chart("activityMix").now.value_or(0), 1.5, 0.04);
    EXPECT_EQ(chart("departures").key.front().name, "Peak: 100.0 % of people, 08:00 yesterday");
    EXPECT_LT(brightnessOfView(), brightnessByDay / 2);
    EXPECT_EQ(document->record().end(), at(2, 15));
    QTest::keyClick(window->focusWidget(), Qt::Key_Home);
    EXPECT_EQ(clock(), "Day 1, 06:00");

    QTest::mouseClick(&find<QToolButton>(*window, "live"), Qt::LeftButton);
    EXPECT_EQ(clock(), "Day 2, 15:00");
    EXPECT_EQ(brightnessOfView(), brightnessByDay);
}

TEST_F(Window, TurningALiveKnobKeepsTheClockAndThePeople) {
    open();
    seekAndWait(*document, at(2, 11));
    const auto wording = document->wording();
    auto& activity = find<QComboBox>(dock("overseer"));
    QTest::keyClicks(&activity, "work");
    const QAbstractItemModel& workers = *rowsOf("overseer").model();
    ASSERT_GT(workers.rowCount(), 100);

    QTest::mouseClick(&find<QCheckBox>(dock("knobs"), "needs.backlog.enabled"), Qt::LeftButton, {}, {6, 8});
    ASSERT_TRUE(eventually([&] { return workers.index(0, 6).data().toString() == "0.00"; }));
    EXPECT_EQ(clock(), "Day 2, 11:00");
    press(Qt::Key_Period);
    ASSERT_TRUE(eventually([&] { return clock() == "Day 2, 11:10"; }));
    EXPECT_LE(workers.rowCount(), 1);

    QTest::keyClick(&find<QComboBox>(dock("knobs"), "people.head"), Qt::Key_Down);
    EXPECT_EQ(find<QComboBox>(*window->centralWidget(), "people.head").currentText(), "timetable");
    seekAndWait(*document, at(2, 17));
    EXPECT_EQ(workers.rowCount(), 300);
    EXPECT_EQ(document->wording(), wording);
}

TEST_F(Window, TurningTheOtherKnobsStartsANewRunOfAnySize) {
    open({}, {1366, 768});
    for (const auto& [key, value] : {std::pair("people.count", 1), {"city.blocks", 3}, {"people.count", 0}}) {
        seekAndWait(*document, at(1, 12));
        press(Qt::Key_F);
        ASSERT_TRUE(document->selection().isFollowing);
        auto& box = find<QDoubleSpinBox>(dock("knobs"), key);
        box.selectAll();
        QTest::keyClicks(&box, QString::number(value));
        QTest::keyClick(&box, Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return clock() == "Day 1, 06:00"; }));
        EXPECT_EQ(rowsOf("overseer").model()->rowCount(), document->scenario().people.count);
        EXPECT_GT(brightnessOfView(), 60);
    }
    EXPECT_EQ(document->moment().world().city().blocks.size(), 9);
    seekAndWait(*document, at(2, 12));
    EXPECT_EQ(chart("departures").key.front().name, "Nobody has set off in the last 24 hours");
}

TEST_F(Window, TheOverseerKeepsItsSelectionAndScrollPositionWhileItPlays) {
    open({}, {1366, 768});
    PersonRows& table = rowsOf("overseer");
    QHeaderView& header = *table.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(4) + 20, 8});
    table.verticalScrollBar()->setValue(100);
    clickRow(table, 105);
    const PersonId person = document->selection().person;

    document->playback().setSpeed(20 * kNormalSpeed);
    press(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return document->moment().time() > at(1, 12); }));
    press(Qt::Key_Space);
    EXPECT_FALSE(document->playback().isPlaying());
    EXPECT_EQ(table.verticalScrollBar()->value(), 100);
    EXPECT_EQ(personAt(table.selectionModel()->selectedRows().value(0)), person);
    EXPECT_NE(table.currentIndex().row(), 105);
    EXPECT_LE(table.model()->index(0, 4).data().toDouble(), table.model()->index(299, 4).data().toDouble());
    EXPECT_TRUE(find<QLabel>(*window, "frameTime").text().endsWith("ms of CPU"));
}

TEST_F(Window, ALogLineFollowsItsPersonAndHoldsStillWhenScrolled) {
    open();
    seekAndWait(*document, at(1, 12));
    PersonRows& log = rowsOf("log");
    QCoreApplication::processEvents();
    log.verticalScrollBar()->setValue(50);
    const QString topLine = log.indexAt({5, 5}).data().toString();
    clickRow(log, 51);
    const PersonId person = personAt(log.model()->index(51, 0));
    EXPECT_EQ(document->selection(), Selection::following(person));
    EXPECT_EQ(personAt(rowsOf("overseer").currentIndex()), person);

    seekAndWait(*document, at(1, 13));
    EXPECT_EQ(log.indexAt({5, 5}).data().toString(), topLine);

    QTest::mouseClick(&find<QCheckBox>(dock("log")), Qt::LeftButton, {}, {6, 8});
    ASSERT_GT(log.model()->rowCount(), 0);
    for (int row = 0; row < log.model()->rowCount(); ++row)
        EXPECT_EQ(personAt(log.model()->index(row, 0)), person);
}

TEST_F(Window, ClickingTheViewPicksABuildingOrAPersonAndDraggingDoesNot) {
    open({"people.head=timetable"});
    seekAndWait(*document, at(1, 11));
    CityView& view = window->view();
    const World& world = document->moment().world();
    const Building& tower = *std::ranges::max_element(world.city().buildings, {}, &Building::height);
    const auto pixelOf = [&](Vec2 point, double height) {
        view.settleCamera();
        return stage().viewpoint().project(lift(point, height)).value().toPoint();
    };

    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelOf(tower.footprint.centre(), tower.height));
    EXPECT_EQ(document->selection().place, tower.place);
    int staff = 0;
    for (const PersonId person : world.population().ids())
        staff += world.population().particularsOf(person).workplace == tower.place ? 1 : 0;
    ASSERT_GT(staff, 0);
    EXPECT_EQ(find<PeopleTable>(find<PlacePage>(*window)).model()->rowCount(), staff);

    const QVector3D eye = stage().eye();
    drag(view, {600, 400}, {700, 420});
    view.settleCamera();
    EXPECT_GT((stage().eye() - eye).length(), 100);
    EXPECT_EQ(document->selection().place, tower.place);

    press(Qt::Key_H);
    seekAndWait(*document, at(1, 7));
    const auto southernmost = [](const Figure& figure) { return figure.position.y; };
    const Figure figure = *std::ranges::min_element(stage().crowd().figures(), {}, southernmost);
    QTest::mouseClick(&view.sceneWindow(), Qt::LeftButton, {}, pixelOf(figure.position, 2));
    EXPECT_EQ(document->selection(), Selection::following(figure.person));
    view.settleCamera();
    QTest::mouseClick(&view, Qt::LeftButton, {}, {view.width() / 2, view.height() - 60});
    EXPECT_FALSE(document->selection().isFollowing);
}

TEST_F(Window, DocksAreRememberedAndCanBeReset) {
    open({}, {1366, 768});
    EXPECT_EQ(window->size(), QSize(1366, 768));
    EXPECT_EQ(rowsOf("overseer").horizontalScrollBar()->maximum(), 0);
    const QSize viewSize = window->view().size();
    dock("knobs").close();
    dock("inspector").setFloating(true);
    window->addDockWidget(Qt::LeftDockWidgetArea, &dock("overseer"));
    window->close();

    open();
    EXPECT_EQ(window->size(), QSize(1366, 768));
    EXPECT_FALSE(dock("knobs").isVisible());
    EXPECT_TRUE(dock("inspector").isFloating());
    EXPECT_EQ(window->dockWidgetArea(&dock("overseer")), Qt::LeftDockWidgetArea);

    find<QAction>(*window, "resetLayout").trigger();
    EXPECT_TRUE(eventually([&] { return window->view().size() == viewSize; }));
    EXPECT_TRUE(dock("knobs").isVisible());
    EXPECT_FALSE(dock("inspector").isFloating());
    EXPECT_GT(brightnessOfView(), 60);
}

} // namespace
} // namespace workaday
