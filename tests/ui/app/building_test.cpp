// The Edit workspace, with the mouse: its tools, their previews and questions, and the list of edits.
#include "city/atlas.h"
#include "city/lookup.h"
#include "citygen/map/suggestion.h"
#include "support/dialogs.h"
#include "support/scratch_folder.h"
#include "support/slanting_town.h"
#include "support/workspace_fixture.h"
#include "ui/document/run_list.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/flow/flow_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QQuickView>
#include <QSpinBox>
#include <QToolButton>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class CityEditing : public Workspaces {
protected:
    void SetUp() override {}

    /// 272 m across, with the ring road's centre lines at ±136 m and 10 m wide, and pavements of 3 m.
    void openLand(const std::string& edits = "") {
        open({"city.kind=land", "city.blocks=4", "city.block_size=58", "city.road_width=10",
              "city.pavement_width=3", "people.count=20", "people.car_share=0.5",
              "city.edits=[" + edits + "]"},
             kSize);
        enterEdit();
    }
    void enterEdit() {
        document->playback().setPlaying(false);
        document->settle();
        clickTab("Edit");
        window->view().showWholeCity();
        lookDown();
    }
    void lookDown() const {
        stage().moveCamera([](CameraRig& camera) { camera.orbit(0, 90); });
        window->view().settleCamera();
    }

    const City& city() const { return document->moment().world().city(); }
    std::vector<std::string> edits() const { return formatCityEdits(document->scenario().cityEdits); }
    QPoint pixelOf(Vec2 ground) const { return window->view().pixelOf(ground).value().toPoint(); }
    void take(const char* tool) const { action(tool).trigger(); }

    /// Until what was clicked has been judged, and the city shown has the scenario's edits.
    void settle() const {
        Errand::settleAllOf(*builder());
        ASSERT_TRUE(eventually([&] {
            return !document->playback().isRestarting() &&
                   document->moment().world().scenario().cityEdits == document->scenario().cityEdits;
        }));
    }
    Builder* builder() const { return &find<Builder>(*window); }
    /// No event is handled meanwhile, so the click is still being judged afterwards.
    void clickInHaste(Vec2 ground) const {
        const QPointF pixel = pixelOf(ground);
        for (const auto& [type, held] : {std::pair(QEvent::MouseButtonPress, Qt::LeftButton),
                                         {QEvent::MouseButtonRelease, Qt::NoButton}}) {
            QMouseEvent event(type, pixel, window->view().mapToGlobal(pixel), Qt::LeftButton, held, {});
            QCoreApplication::sendEvent(&window->view().sceneWindow(), &event);
        }
    }
    void click(Vec2 ground) const {
        QTest::mouseClick(&window->view(), Qt::LeftButton, {}, pixelOf(ground));
        settle();
    }
    void dragOver(Vec2 from, Vec2 to) const {
        drag(window->view(), pixelOf(from), pixelOf(to));
        settle();
    }
    Sketch previewAt(Vec2 ground) const {
        const QPointF pixel = pixelOf(ground);
        QMouseEvent move(QEvent::MouseMove, pixel, window->view().mapToGlobal(pixel), Qt::NoButton, {}, {});
        std::shared_ptr<const Sketch> sketch;
        // The display's own pointer can leave the view meanwhile, as a new window is laid out under it.
        for (int attempt = 0; attempt < 3 && !sketch; ++attempt) {
            QCoreApplication::sendEvent(&window->view().sceneWindow(), &move);
            Errand::settleAllOf(*builder());
            sketch = document->easel().sketch(Easel::Layer::Preview);
        }
        return sketch ? *sketch : Sketch();
    }
    QListWidget& list() const { return find<QListWidget>(*window, "editList"); }
    std::string rowText(int row) const { return list().item(row)->text().toStdString(); }
    void clickEdit(int row) const {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                          list().visualItemRect(list().item(row)).center());
    }
    void push(const char* button) const {
        QTest::mouseClick(&find<QPushButton>(*window, button), Qt::LeftButton);
        settle();
    }

    Dialogs dialogs;
};

const std::string kStreet = "draw street from -136,0 to 136,0";
const std::string kWithStreet = '"' + kStreet + '"';
const std::string kWithHome = kWithStreet + R"(, "build home from 0,9 to 20,29")";

TEST_F(CityEditing, ToolsHaveKeysOnlyInEditAndEscapeReturnsToSelectBeforeItLetsGo) {
    open({}, kSize);
    document->select({.place = PlaceId(0)});
    press(Qt::Key_X);
    EXPECT_EQ(document->easel().tool(), nullptr);
    press(Qt::Key_F5);
    press(Qt::Key_X);
    EXPECT_TRUE(dock("build").isVisible() && dock("edits").isVisible() && dock("flow").isVisible());
    EXPECT_NE(document->easel().tool(), nullptr);
    QTest::qWait(50);
    EXPECT_EQ(window->size(), kSize);
    press(Qt::Key_Escape);
    EXPECT_EQ(document->easel().tool(), nullptr);
    EXPECT_EQ(document->selection().place, PlaceId(0));
    press(Qt::Key_Escape);
    EXPECT_EQ(document->selection(), Selection{});

    press(Qt::Key_R);
    press(Qt::Key_F3);
    EXPECT_TRUE(dock("analysis").isVisible());
    EXPECT_EQ(document->easel().tool(), nullptr);
}

TEST_F(CityEditing, EmptyLandSaysWhatToDoUntilItHasAHome) {
    open({}, kSize);
    action("newLand").trigger();
    ASSERT_TRUE(runStarts());
    enterEdit();
    EXPECT_EQ(city().standingBuildings(), 0U);
    EXPECT_TRUE(find<QLabel>(*window, "firstSteps").isVisible());
    take("zoneTool");
    dragOver(city().bounds.at(0.3, 0.1), city().bounds.at(0.7, 0));
    EXPECT_GT(city().standingBuildings(), 10U);
    EXPECT_TRUE(eventually([&] { return !find<QLabel>(*window, "firstSteps").isVisible(); }));
}

TEST_F(CityEditing, AStreetDraggedTooFarEndsAtTheRingAndAZoneAlongItLinesBothSides) {
    openLand();
    take("streetTool");
    dragOver({-133, 0}, {165, 0});
    EXPECT_THAT(edits(), ElementsAre(kStreet));
    take("zoneTool");
    dragOver({-80, 1}, {80, 2});
    for (const double side : {-1, 1})
        EXPECT_GT(
            std::ranges::count_if(city().buildings,
                                  [&](const Building& one) { return side * one.footprint.centre().y > 0; }),
            5);
}

TEST_F(CityEditing, StreetsSnapToTheAxesAndToCentreLines) {
    openLand();
    take("streetTool");
    dragOver({-133, 0}, {139, 20});
    click({40, 3});
    click({55, 133});
    EXPECT_THAT(edits(), ElementsAre(kStreet, "draw street from 40,0 to 40,136"));
    EXPECT_EQ(document->undoStack().undoText(), "draw 136 m of a new street");
    EXPECT_EQ(document->undoStack().count(), 2);

    take("signalsTool");
    click({42, 2});
    EXPECT_EQ(edits().back(), "signals at 40,0");
    click({42, 2});
    EXPECT_EQ(edits().size(), 2U);
}

TEST_F(CityEditing, ABuildingSnapsBesideTheStreetAndSaysWhatIsInItsWay) {
    openLand(kWithStreet);
    take("buildingTool");
    EXPECT_FALSE(previewAt({50, 25}).isNoteAnObjection);
    click({50, 25});
    const PlaceId home = placeAt(city(), {50, 12});
    ASSERT_TRUE(home);
    EXPECT_EQ(city().places[home].grounds.low.y, 5 + 3 + 1);
    EXPECT_EQ(city().places[home].grounds.size(), (Vec2{9, 9}));

    const Sketch preview = previewAt({53, 25});
    EXPECT_TRUE(preview.isNoteAnObjection);
    EXPECT_EQ(preview.note.toStdString(), city().titleOf(home) + " is in the way");
    click({53, 25});
    EXPECT_EQ(edits().size(), 2U);
    EXPECT_EQ(news(), preview.note);
}

TEST_F(CityEditing, ChangesOfOnePlaceBecomeOneEditThatNamesItsKind) {
    openLand(kWithHome);
    click({10, 19});
    find<QSpinBox>(*window, "placeCapacity").setValue(7);
    push("changePlace");
    find<QComboBox>(*window, "placeKind").setCurrentText("restaurant");
    push("changePlace");
    EXPECT_EQ(edits().back(), "change home at 10,19 into restaurant capacity 7");

    take("resizeTool");
    dragOver({18, 19}, {38, 19});
    const Place& place = city().places[placeAt(city(), {10, 19})];
    EXPECT_NEAR(place.grounds.high.x, 40, 1.5);
    EXPECT_EQ(place.grounds.low, (Vec2{0, 9}));
    EXPECT_EQ(edits().size(), 3U);
    EXPECT_EQ(document->undoStack().count(), 3);

    take("demolishTool");
    click({10, 19});
    EXPECT_THAT(edits().back(), HasSubstr("demolish restaurant at"));
    EXPECT_EQ(city().standingBuildings(), 0U);
}

TEST_F(CityEditing, RulesOfAStreetReplaceEachOtherAndComeOffAgain) {
    openLand(kWithStreet);
    take("oneWayTool");
    click({30, 1});
    EXPECT_EQ(edits().back(), "one-way at 0,0 to 136,0");
    click({-30, 1});
    EXPECT_THAT(edits(), ElementsAre(kStreet, "one-way at 0,0 to -136,0"));
    click({30, 1});
    take("closeTool");
    click({30, 1});
    EXPECT_THAT(edits(), ElementsAre(kStreet, "close street at 0,0"));
    EXPECT_TRUE(previewAt({60, 1}).note.startsWith("Reopen"));
    click({60, 1});

    take("speedTool");
    click({30, 1});
    find<QSpinBox>(*window, "toolSpeed").setValue(45);
    click({30, 1});
    take("priorityTool");
    click({30, 1});
    EXPECT_THAT(edits(), ElementsAre(kStreet, "limit at 0,0 speed 45", "priority at 0,0"));
}

TEST_F(CityEditing, CrossingsAndFootpathsComeAndGo) {
    openLand(kWithStreet);
    take("crossingTool");
    click({30, 2});
    EXPECT_TRUE(crossingNear(city(), {30, 0}, 2));
    take("footpathTool");
    dragOver({-30, 3}, {-80, 133});
    ASSERT_EQ(city().works.patches.size(), 2U);
    EXPECT_EQ(city().works.patches.back().from.y, 6.5);

    take("removeTool");
    click({30, 2});
    click(lerp(city().works.patches.back().from, city().works.patches.back().to, 0.5));
    EXPECT_FALSE(crossingNear(city(), {30, 0}, 2));
    EXPECT_EQ(city().works.patches.size(), 1U);
    EXPECT_TRUE(stretchAt(city(), {0, 0}));
}

TEST_F(CityEditing, ItAsksBeforeCuttingAPlaceOffOrSpoilingALaterEdit) {
    openLand(kWithHome);
    const std::string home = city().titleOf(placeAt(city(), {10, 19}));
    take("removeTool");
    const Sketch preview = previewAt({-50, 0});
    ASSERT_EQ(preview.boxes.size(), 1U);
    EXPECT_TRUE(preview.boxes.front().ground.contains({10, 19}));
    dialogs.expectMessage(QMessageBox::Cancel);
    click({-50, 0});
    EXPECT_THAT(dialogs.messages().value(0).toStdString(), HasSubstr(home));
    EXPECT_EQ(edits().size(), 2U);

    dialogs.expectMessage(QMessageBox::Yes);
    clickEdit(0);
    push("deleteEdit");
    EXPECT_THAT(dialogs.messages().value(1).toStdString(), HasSubstr("Build home"));
    EXPECT_THAT(edits(), ElementsAre("build home from 0,9 to 20,29"));

    clickTab("Watch");
    auto& warning = find<QToolButton>(*window, "misfits");
    ASSERT_TRUE(warning.isVisible());
    QTest::mouseClick(&warning, Qt::LeftButton);
    EXPECT_TRUE(list().isVisible() && list().item(0)->isSelected());
    EXPECT_THAT(rowText(0), HasSubstr("Does not fit: no pavement"));
}

TEST_F(CityEditing, AnEditIsScheduledAndThenRewrittenInTheList) {
    openLand(kWithStreet);
    for (const char* end : {"since", "until"})
        find<QCheckBox>(dock("build"), end).click();
    take("closeTool");
    click({30, 1});
    EXPECT_EQ(edits().back(), "close street at 0,0 since 1 07:00 until 1 09:00");
    EXPECT_THAT(rowText(1), HasSubstr("Scheduled from Day 1, 07:00"));
    EXPECT_THAT(city().works.signs, IsEmpty());

    clickEdit(1);
    auto& line = find<QLineEdit>(*window, "editLine");
    line.setText("close street near 0,0");
    QTest::keyClick(&line, Qt::Key_Return);
    EXPECT_THAT(find<QLabel>(*window, "editObjection").text().toStdString(),
                HasSubstr("\"near\" has no place"));
    find<QSpinBox>(dock("edits"), "untilDay").setValue(2);
    push("applyEdit");
    EXPECT_EQ(edits().back(), "close street at 0,0 since 1 07:00 until 2 09:00");

    seekAndWait(*document, at(1, 8));
    EXPECT_THAT(rowText(1), HasSubstr("In force until"));
    seekAndWait(*document, at(2, 10));
    EXPECT_THAT(rowText(1), HasSubstr("Over"));
}

TEST_F(CityEditing, AnEditInAReplayBranches) {
    openLand(kWithHome);
    seekAndWait(*document, at(1, 9));
    seekAndWait(*document, at(1, 7));
    take("demolishTool");
    click({10, 19});
    EXPECT_EQ(document->runs().size(), 2U);
    EXPECT_EQ(now(), at(1, 7));
    EXPECT_EQ(city().standingBuildings(), 0U);
}

TEST_F(CityEditing, HastyClicksAreMadeInTurnEvenInAReplay) {
    openLand(kWithStreet);
    seekAndWait(*document, at(1, 9));
    seekAndWait(*document, at(1, 7));
    take("buildingTool");
    clickInHaste({50, 25});
    clickInHaste({-50, 25});
    EXPECT_EQ(edits().size(), 1U);
    settle();
    EXPECT_EQ(city().standingBuildings(), 2U);
    EXPECT_EQ(document->runs().size(), 2U);
}

TEST_F(CityEditing, AClickIsRefusedIfTheDocumentMovesOnBeforeItIsJudged) {
    openLand(kWithStreet);
    QStringList refusals;
    const QObject listener;
    QObject::connect(builder(), &Builder::refused, &listener, [&](const QString& text) { refusals << text; });
    take("buildingTool");
    click({50, 25});
    clickInHaste({-50, 25});
    clickInHaste({-80, 25});
    document->undoStack().undo();
    clickInHaste({80, 25});
    settle();
    EXPECT_EQ(refusals.size(), 2);
    EXPECT_EQ(city().standingBuildings(), 1U);
    EXPECT_TRUE(placeAt(city(), {80, 12}));

    seekAndWait(*document, at(1, 9));
    clickInHaste({-50, 25});
    document->playback().seek(at(1, 8));
    settle();
    EXPECT_EQ(refusals.size(), 3);
    EXPECT_EQ(document->runs().size(), 1U);

    document->playback().seek(at(1, 9));
    clickInHaste({-80, 25});
    document->replace(document->scenario());
    settle();
    EXPECT_EQ(refusals.size(), 4);
    EXPECT_EQ(edits().size(), 2U);
}

TEST_F(CityEditing, ApplyingTwiceInHasteMakesOneEdit) {
    openLand(kWithHome);
    const auto pushTwice = [&](const char* button) {
        find<QPushButton>(*window, button).click();
        find<QPushButton>(*window, button).click();
        settle();
    };
    click({10, 19});
    find<QSpinBox>(*window, "placeCapacity").setValue(7);
    pushTwice("changePlace");
    ASSERT_EQ(edits().size(), 3U);

    clickEdit(2);
    find<QLineEdit>(*window, "editLine").setText("change home at 10,19 capacity 9");
    pushTwice("applyEdit");
    EXPECT_EQ(edits().size(), 3U);
    EXPECT_EQ(edits().back(), "change home at 10,19 capacity 9");
    EXPECT_EQ(document->undoStack().count(), 2);
}

/// The area that the overlay paints there, which grows with the flow.
double inkWithin(const Sketch& overlay, const Rect& area) {
    double ink = 0;
    for (const Sketch::Stroke& stroke : overlay.strokes) {
        // Metre by metre, since one stroke can run through several stretches.
        const Vec2 way = stroke.to - stroke.from;
        for (int metre = 0; metre < way.length(); ++metre)
            if (area.contains(stroke.from + way.unit() * (metre + 0.5)))
                ink += stroke.width;
    }
    return ink;
}

TEST_F(CityEditing, ClosingABusyStreetMovesItsFlowToItsNeighbours) {
    document = std::make_unique<Document>(island());
    window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"island", &remembered, kSize});
    window->show();
    enterEdit();
    action("overlayFlow").trigger();
    action("flowDriving").trigger();
    const FlowWatch& watch = find<FlowPanel>(*window).watch();
    ASSERT_TRUE(eventually([&] { return watch.isSteady(); }));
    const std::shared_ptr<const FlowEstimate> before = watch.estimate();
    const Sketch drawnBefore = *document->easel().sketch(Easel::Layer::Overlay);

    const Roads roads = city().roads;
    const auto middleOf = [&](LaneId lane) {
        return lerp(roads.lanes[lane].start, roads.lanes[lane].end, 0.5);
    };
    LaneId busiest;
    for (const LaneId lane : roads.lanes.ids())
        if (city().bounds.shrunk(100).contains(middleOf(lane)) &&
            (!busiest || before->flows.driving[lane.index()] > before->flows.driving[busiest.index()]))
            busiest = lane;
    const double flow = before->flows.driving[busiest.index()];
    const Rect street = stretchAt(city(), middleOf(busiest)).value().ground();
    emit document->easel().sightWanted(middleOf(busiest));
    lookDown();
    take("closeTool");
    click(middleOf(busiest));
    ASSERT_THAT(edits(), ElementsAre(HasSubstr("close street")));
    ASSERT_TRUE(eventually([&] { return watch.isSteady(); }));

    const std::vector<double>& after = watch.estimate()->flows.driving;
    const auto gainOf = [&](LaneId lane) {
        return after[lane.index()] - before->flows.driving[lane.index()];
    };
    LaneId detour = busiest;
    for (const LaneId lane : roads.lanes.ids())
        if (street.grown(250).contains(middleOf(lane)) && gainOf(lane) > gainOf(detour))
            detour = lane;
    EXPECT_LT(after[busiest.index()], 0.05 * flow);
    EXPECT_GT(gainOf(detour), 0.2 * flow);

    const Sketch& drawn = *document->easel().sketch(Easel::Layer::Overlay);
    const Rect neighbour = stretchAt(city(), middleOf(detour)).value().ground();
    EXPECT_LT(inkWithin(drawn, street), 0.5 * inkWithin(drawnBefore, street));
    EXPECT_GT(inkWithin(drawn, neighbour), inkWithin(drawnBefore, neighbour))
        << drawnBefore.keys.front().label.toStdString() << ", then "
        << drawn.keys.front().label.toStdString();
}

TEST_F(CityEditing, ToolsFollowTheStreetsAndWallsOfAMap) {
    const OsmText map = slantingTown();
    const ScratchFolder maps;
    document = std::make_unique<Document>(
        scenarioForMap(maps.write("town.osm", map.text()), {{"people.count=20"}, {"people.car_share=0.5"}}));
    window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"map", &remembered, kSize});
    window->show();
    enterEdit();
    const auto in = [&](Vec2 drawn) { return Projection(city().atlas->origin).groundOf(map.earthOf(drawn)); };
    const auto isDrawnAt = [&](const Sketch& sketch, Vec2 drawn) {
        return std::ranges::any_of(sketch.strokes, [&](const Sketch::Stroke& stroke) {
            return distanceToLine(in(drawn), stroke.from, stroke.to) < 0.5;
        });
    };

    take("closeTool");
    const Sketch closing = previewAt(in({270, 65}));
    EXPECT_EQ(closing.note.toStdString(), "Close Crescent");
    EXPECT_TRUE(isDrawnAt(closing, {260, 30}));
    EXPECT_FALSE(isDrawnAt(closing, {240, 50}));
    EXPECT_THAT(previewAt(in({200, 260})).note.toStdString(), HasSubstr("Close the footpath"));

    // A street that is mapped as one-way comes round to that again.
    take("oneWayTool");
    click(in({240, 100}));
    EXPECT_THAT(rowText(0), HasSubstr("Spur one-way, westward"));
    click(in({240, 100}));
    EXPECT_THAT(edits(), ElementsAre(HasSubstr("two-way")));
    click(in({240, 100}));
    EXPECT_THAT(edits(), IsEmpty());

    take("demolishTool");
    EXPECT_TRUE(isDrawnAt(previewAt(in({19, 50})), {23, 50}));
    click(in({19, 50}));
    EXPECT_FALSE(placeAt(city(), in({19, 60})));

    take("streetTool");
    dragOver(in({2, 48}), in({98, 55}));
    const Street& drawn = city().streets[stretchAt(city(), in({50, 51.5})).value().street];
    EXPECT_LT((drawn.from - in({0, 48})).length() + (drawn.to - in({100, 55})).length(), 6);
    take("buildingTool");
    click(in({240, 88}));
    EXPECT_THAT(edits(), ElementsAre(HasSubstr("demolish"), HasSubstr("draw street"), HasSubstr("build")));
    EXPECT_THAT(city().works.misfits, IsEmpty());
}

} // namespace
} // namespace workaday
