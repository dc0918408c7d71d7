// Editing a running tower in its cut-away, with the mouse.
#include "support/changing_city_fixture.h"
#include "ui/document/run_list.h"
#include "ui/panels/tower/cut_away.h"

#include <QComboBox>
#include <QMenu>

namespace workaday {
namespace {

class TowerEditing : public ChangingCity {
protected:
    void openTower(std::vector<std::string> settings = {}) {
        settings.emplace_back("people.count=300");
        openAt(highrise(settings), at(1, 8));
    }
    CutAway& cutAway() const { return window->cutAway(); }
    const Section& section() const {
        cutAway().settle();
        return *cutAway().section();
    }
    void take(TowerTool tool, const char* kind = nullptr) const {
        cutAway().toolMenu().actions()[static_cast<int>(tool)]->trigger();
        if (kind)
            find<QComboBox>(cutAway(), "unitKind").setCurrentText(kind);
    }
    QPoint pixelOf(int floor, int tile) const {
        cutAway().settle();
        return cutAway().lens().pixelOf(tile + 0.5, floor + 0.5).toPoint();
    }
    void click(int floor, int tile) const {
        QTest::mouseClick(&cutAway(), Qt::LeftButton, {}, pixelOf(floor, tile));
    }
    /// What the tool would do while the button is down there. It is then called off.
    TowerWork workAt(int floor, int tile) const {
        const QPoint pixel = pixelOf(floor, tile);
        QTest::mousePress(&cutAway(), Qt::LeftButton, {}, pixel);
        cutAway().settle();
        TowerWork work = cutAway().work().value_or(TowerWork{.objection = "no work"});
        QTest::keyClick(&cutAway(), Qt::Key_Escape);
        QTest::mouseRelease(&cutAway(), Qt::LeftButton, {}, pixel);
        return work;
    }
    QString objectionAt(int floor, int tile) const { return workAt(floor, tile).objection; }
    std::string kindAt(int floor, int tile) const {
        const PlaceId unit = section().unitAt(floor, tile);
        return unit ? world().kindOf(unit).name : "";
    }
    const Connector& connector(const char* name) const {
        return world().scenario().connectors[ConnectorId(entryOf(world().scenario(), {"connectors", name}))];
    }
    QString lastStep() const { return document->undoStack().undoText(); }
};

TEST_F(TowerEditing, FloorsComeAndGoWithTheirUnitsAndLifts) {
    openTower();
    const Scenario original = document->scenario();
    const std::size_t units = section().units().size();
    take(TowerTool::Floors);
    live([&] { click(109, 70); });
    EXPECT_EQ(lastStep(), "adding floors up to 109");
    EXPECT_EQ(section().design().floors, 110);
    EXPECT_EQ(section().units().size(), units + 60);
    EXPECT_EQ(connector("sky").levels, (Span{61, 109}));
    EXPECT_EQ(connector("high").levels, (Span{33, 59}));

    seekTo(at(1, 8, 10));
    EXPECT_TRUE(objectionAt(59, 70).startsWith("No flat is built"));
    live([&] { click(64, 70); });
    EXPECT_EQ(lastStep(), "removing the floors above 64");
    EXPECT_EQ(section().units().size(), units - 210);
    seekTo(at(1, 8, 30));
    live([&] { click(69, 70); });
    EXPECT_EQ(kindAt(65, 20), "flat");
    EXPECT_EQ(connector("high").levels, (Span{33, 59}));

    for (const auto& [minute, floors] : {std::pair(5, 110), {20, 65}, {30, 70}}) {
        seekTo(at(1, 8, minute));
        EXPECT_EQ(section().design().floors, floors);
    }
    for (int step = 0; step < 3; ++step)
        undo();
    EXPECT_TRUE(document->scenario() == original);
    EXPECT_EQ(section().units().size(), units);
}

TEST_F(TowerEditing, AUnitIsRemovedAddedAndChangedAndItsNeighboursStay) {
    openTower({"towers.highrise.count=2"});
    const std::vector<PlaceId> before = section().units();
    const PlaceId store = section().unitAt(3, 140);
    const std::size_t stores = world().placesOf(city().places[store].kind).size();
    take(TowerTool::AddUnits, "cafe");
    EXPECT_TRUE(find<QLabel>(cutAway(), "towerHint").text().contains("all towers of this design"));
    EXPECT_TRUE(objectionAt(3, 140).contains("is in the way"));

    take(TowerTool::Remove);
    live([&] { click(3, 140); });
    std::vector<PlaceId> expected = before;
    std::erase(expected, store);
    EXPECT_EQ(section().units(), expected);
    EXPECT_EQ(world().placesOf(city().places[store].kind).size(), stores - 2);

    take(TowerTool::AddUnits, "cafe");
    live([&] { click(3, 140); });
    EXPECT_EQ(lastStep(), "adding cafe, floor 3");
    EXPECT_EQ(kindAt(3, 140), "cafe");
    EXPECT_EQ(city().places[section().unitAt(3, 140)].tiles, (Extent{112, 150}));

    take(TowerTool::ChangeUnit, "flat");
    live([&] { click(3, 140); });
    take(TowerTool::ChangeUnit, "restaurant");
    live([&] { click(3, 140); });
    EXPECT_EQ(kindAt(3, 140), "restaurant");
    EXPECT_EQ(document->scenario().cityEdits.size(), 1U);

    take(TowerTool::Remove);
    EXPECT_TRUE(workAt(3, 140).caption.contains("Deletes the edit “change the cafe"));
    EXPECT_FALSE(workAt(4, 140).caption.contains("Deletes"));
    live([&] { drag(cutAway(), pixelOf(2, 130), pixelOf(10, 140)); });
    EXPECT_EQ(lastStep(), "removing 9 units");
    EXPECT_EQ(section().units().size(), before.size() - 9);
    EXPECT_TRUE(document->scenario().cityEdits.empty());
    seekTo(at(1, 8, 20));

    take(TowerTool::AddUnits, "flat");
    live([&] { drag(cutAway(), pixelOf(6, 120), pixelOf(9, 140)); });
    EXPECT_EQ(section().units().size(), before.size() - 5);
    EXPECT_EQ(kindAt(9, 130), "flat");
    EXPECT_EQ(kindAt(10, 130), "");
    EXPECT_EQ(document->undoStack().count(), 6);
}

TEST_F(TowerEditing, ConnectorsAreDraggedOverTheirFloorsAndNoneIsRemovedThatAFloorNeeds) {
    openTower();
    take(TowerTool::Lift);
    EXPECT_EQ(objectionAt(10, 42), "“low” is in the way.");
    live([&] { drag(cutAway(), pixelOf(40, 135), pixelOf(0, 135)); });
    EXPECT_EQ(lastStep(), "adding a lift");
    EXPECT_EQ(connector("lift").levels, (Span{0, 40}));
    EXPECT_NEAR(connector("lift").tile, 135, 1);
    take(TowerTool::EscalatorDown);
    live([&] { click(70, 20); });
    EXPECT_EQ(connector("down escalator 2").levels, (Span{70, 71}));
    EXPECT_EQ(connector("down escalator 2").kind, ConnectorKind::EscalatorDown);
    seekTo(at(1, 8, 15));

    take(TowerTool::Remove);
    live([&] { click(80, 92); });
    EXPECT_EQ(lastStep(), "removing sky");
    EXPECT_EQ(section().shaftAt(80, 92), nullptr);
    EXPECT_TRUE(objectionAt(80, 2).startsWith("Nothing reaches floor 61"));
    click(80, 2);
    EXPECT_EQ(lastStep(), "removing sky");
    seekTo(at(1, 8, 10));
    EXPECT_NE(section().shaftAt(80, 92), nullptr);

    seekTo(at(1, 8, 30));
    undo();
    EXPECT_TRUE(connector("sky").isOpen);
    QTest::keyClick(&cutAway(), Qt::Key_Escape);
    click(20, 20);
    EXPECT_NE(document->selection(), Selection());
}

TEST_F(TowerEditing, InAReplayAToolStartsFromTheMomentAndBranches) {
    openTower();
    seekTo(at(1, 8, 20));
    take(TowerTool::Floors);
    live([&] { click(109, 70); });
    take(TowerTool::Remove);
    live([&] { click(3, 140); });
    seekTo(at(1, 8, 10));
    take(TowerTool::Floors);
    EXPECT_EQ(objectionAt(109, 70), "");
    click(109, 70);
    ASSERT_EQ(document->runs().size(), 2U);
    ASSERT_TRUE(
        eventually([&] { return !document->playback().isRestarting() && section().design().floors == 110; }));
    EXPECT_EQ(now(), at(1, 8, 10));
    EXPECT_EQ(lastStep(), "adding floors up to 109");
    EXPECT_NE(kindAt(3, 140), "");
}

TEST_F(TowerEditing, ARunThatHasNoRoomForAnotherConnectorSaysSo) {
    Scenario full = highrise({"people.count=10"});
    while (full.connectors.size() < kMostConnectors)
        full.connectors.add({.name = std::to_string(full.connectors.size()), .tower = "highrise", .tile = 2});
    openAt(full, at(1, 8));
    take(TowerTool::Remove);
    live([&] { click(80, 92); });
    take(TowerTool::Lift);
    EXPECT_TRUE(objectionAt(10, 135).startsWith("This run has no room"));
    document->restart();
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(objectionAt(10, 135), "");
}

} // namespace
} // namespace workaday
