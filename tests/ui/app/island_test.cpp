// The island's scenery, how it opens, and watching it being made.
#include "citygen/island/island.h"
#include "scenario/reader.h"
#include "support/window_fixture.h"
#include "ui/app/launch_options.h"
#include "ui/document/opening.h"
#include "ui/document/scenario_file.h"
#include "ui/panels/island_sketch.h"
#include "ui/scene/ground/island_scenery.h"
#include "ui/scene/ground/road_markings.h"
#include "ui/scene/ground/shore_mesh.h"

#include <QAction>
#include <QPushButton>

namespace workaday {
namespace {

City islandWith(const std::string& setting) {
    const Scenario scenario = loadScenario("island", {Setting{setting}});
    return buildIsland(planIsland(scenario), scenario);
}

TEST(IslandScenery, TreesAndLampsKeepOffRoadsBuildingsDrivesAndTheSea) {
    for (const char* setting : {"seed=1", "seed=2", "city.chunks=2"}) {
        const City city = islandWith(setting);
        std::vector<Rect> taken;
        for (const Street& street : city.streets)
            taken.push_back(Rect::spanning(street.from, street.to).grown(street.width / 2));
        for (const Building& building : city.buildings) {
            taken.push_back(building.footprint);
            if (building.form == PlaceForm::House)
                taken.push_back(driveOf(city.places[building.place], city));
        }
        const Scenery scenery = arrangeScenery(city);
        EXPECT_GT(scenery.trees.size(), 10 * city.blocks.size());
        EXPECT_GT(scenery.lamps.size(), 10 * city.blocks.size());
        const Scenery inTheWay = scenery.where([&](Vec2 point) {
            return std::ranges::any_of(taken, [&](const Rect& area) { return area.contains(point); });
        });
        EXPECT_EQ(inTheWay.trees.size() + inTheWay.lamps.size() + inTheWay.benches.size(), 0U) << setting;
        EXPECT_TRUE(scenery.where([&](Vec2 point) { return !city.bounds.contains(point); }).trees.empty());
        EXPECT_EQ(bridgesOf(city).size(), 4U);
    }
}

TEST(IslandScenery, AMinorRoadGivesWayToAMainOneAndSignalsHaveStopLines) {
    const Roads roads = islandWith("seed=1").roads;
    const IdVector<LaneId, LaneEnd> ends = laneEndsOf(roads);
    for (const LaneId id : roads.lanes.ids()) {
        const Lane& lane = roads.lanes[id];
        const bool isOutranked = std::ranges::any_of(roads.lanes, [&](const Lane& other) {
            return other.to == lane.to && other.rank > lane.rank + 1;
        });
        EXPECT_EQ(ends[id] == LaneEnd::Stop, roads.junctions[lane.to].hasSignals);
        EXPECT_TRUE(!isOutranked || ends[id] != LaneEnd::Open);
        EXPECT_TRUE(!roads.isWayOut(id) || ends[id] == LaneEnd::Open);
    }
    EXPECT_GT(std::ranges::count(ends, LaneEnd::GiveWay), 20);
}

TEST(IslandCamera, ItDescendsToWhereSettlingPutsIt) {
    const City city = islandWith("city.chunks=2");
    CameraRig camera;
    camera.setCity(city);
    CameraRig settled = camera;
    settled.advance(std::numeric_limits<double>::infinity());
    float height = camera.viewpoint().eye().y();
    EXPECT_GT(height, 3 * settled.viewpoint().eye().y());
    int frames = 0;
    for (; camera.advance(0.1) && frames < 100; ++frames)
        EXPECT_LE(camera.viewpoint().eye().y(), std::exchange(height, camera.viewpoint().eye().y()) + 1);
    EXPECT_NEAR(frames, 40, 2);
    EXPECT_LT(camera.viewpoint().eye().distanceToPoint(settled.viewpoint().eye()), 0.01);
}

TEST(IslandOpening, AnOpenedIslandPlaysFromTheMorningRush) {
    Document document(town({"people.count=10"}));
    ScenarioFile file(document, ScenarioSource("town", {}));
    document.playback().setPlaying(true);
    file.open("island");
    ASSERT_TRUE(
        eventually([&] { return !document.playback().isRestarting() && document.playback().isPlaying(); }));
    EXPECT_GE(document.moment().time(), at(1, 8));
    EXPECT_LT(document.moment().time(), at(1, 9));
    EXPECT_EQ(speedName(document.playback().speed()), "0.008×");
}

TEST(IslandOpening, TheUsersOwnTimeComesBeforeTheLead) {
    const Scenario scenario = town({"people.count=10", "clock.lead=5"});
    Document launched(scenario);
    LaunchOptions options;
    options.scenario = scenario;
    options.at = at(1, 7);
    applyLaunchOptions(options, launched);
    Document interrupted(scenario);
    playFromOpening(interrupted);
    interrupted.playback().seek(at(1, 7));
    for (Document* document : {&launched, &interrupted}) {
        document->settle();
        EXPECT_EQ(document->moment().time(), at(1, 7));
        EXPECT_FALSE(document->playback().isPlaying());
    }
}

TEST_F(Window, AnIslandIsWatchedStageByStageAndThenTheCameraDescends) {
    open({"people.count=10"}, {1366, 768});
    auto& watch = find<QAction>(*window, "watchIsland");
    EXPECT_FALSE(watch.isEnabled());
    document->replace(loadScenario("island", {Setting{"city.chunks=2"}, Setting{"people.count=10"}}));
    ASSERT_TRUE(eventually([&] { return watch.isEnabled(); }));
    window->view().settleCamera();
    const float restingHeight = stage().eye().y();

    watch.trigger();
    const auto& sketch = find<IslandSketch>(*window);
    const auto& heading = find<QLabel>(*window, "islandStage");
    EXPECT_TRUE(sketch.isVisible() && !window->view().isVisible());
    EXPECT_EQ(heading.text(), "1 of 7: Land");
    EXPECT_TRUE(sketch.plan().roads.empty());
    ASSERT_TRUE(eventually([&] { return heading.text() == "2 of 7: Roads"; }));
    find<QPushButton>(*window, "previousStage").click();
    auto& next = find<QPushButton>(*window, "nextStage");
    for (int step = 0; step < 6; ++step)
        next.click();
    EXPECT_EQ(heading.text(), "7 of 7: Buildings");
    EXPECT_EQ(sketch.plan().sections.size(), document->moment().world().city().blocks.size());

    next.click();
    EXPECT_TRUE(!sketch.isVisible() && window->view().isVisible());
    EXPECT_TRUE(eventually([&] { return stage().eye().y() > 2 * restingHeight; }));

    watch.trigger();
    QTest::keyClick(&next, Qt::Key_Escape);
    EXPECT_TRUE(window->view().isVisible());
}

} // namespace
} // namespace workaday
