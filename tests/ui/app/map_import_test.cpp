// Importing a map in the window.
#include "scenario/reader.h"
#include "support/dialogs.h"
#include "support/osm_text.h"
#include "support/window_fixture.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/maps/kind_table.h"
#include "ui/app/maps/map_dialog.h"
#include "ui/app/maps/map_picture.h"
#include "ui/app/maps/map_preview.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;

class MapImport : public Window {
protected:
    void SetUp() override {
        map.addTown(3);
        open({}, {1366, 768});
    }

    QString write() const { return QString::fromStdString(folder.write("town.osm", map.text())); }
    static bool isReady(const MapDialog& dialog) {
        return find<QPushButton>(dialog, "acceptMap").isEnabled();
    }
    static std::string warningOf(const MapDialog& dialog) {
        return find<QLabel>(dialog, "mapWarning").text().toStdString();
    }

    OsmText map;
    Dialogs dialogs;
};

TEST_F(MapImport, ADroppedMapComesAlive) {
    map.node({20, 20}, "shop=books|name=Books");
    dialogs.expect<MapDialog>([](MapDialog& dialog) {
        Errand::settleAllOf(dialog);
        find<QSpinBox>(dialog, "mapPeople").setValue(120);
        find<QSpinBox>(dialog, "mapCars").setValue(50);
        find<QPushButton>(dialog, "acceptMap").click();
    });
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(write())});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &drop);

    ASSERT_TRUE(eventually(
        [&] { return document->moment().world().city().atlas && document->playback().isPlaying(); }));
    EXPECT_EQ(document->moment().world().city().buildings.size(), 90);
    EXPECT_EQ(document->scenario().people.count, 120);
    EXPECT_EQ(document->scenario().people.carShare, 0.5);
    EXPECT_TRUE(window->isWindowModified());

    dialogs.expect<MapDialog>([](MapDialog& dialog) {
        Errand::settleAllOf(dialog);
        find<QSpinBox>(dialog, "mapCars").setValue(0);
        find<QPushButton>(dialog, "acceptMap").click();
    });
    find<QAction>(*window, "reviewMap").trigger();
    EXPECT_EQ(document->scenario().people.count, 120);
    EXPECT_EQ(document->scenario().people.carShare, 0);
    document->undoStack().undo();
    EXPECT_EQ(document->scenario().people.carShare, 0.5);

    ASSERT_TRUE(eventually([&] { return !document->playback().isRestarting(); }));
    EXPECT_THAT(document->objectionTo([](Scenario& scenario) { scenario.city.map += ".gone"; }).toStdString(),
                HasSubstr("there is no map"));
    document->select({.place = PlaceId(0)});
    auto& places = find<QComboBox>(*window, "placesInBuilding");
    ASSERT_TRUE(eventually([&] { return places.count() == 2; }));
    QTest::keyClick(&places, Qt::Key_Down);
    EXPECT_EQ(document->moment().world().city().titleOf(document->selection().place), "Books");
}

TEST_F(MapImport, DraggingCropsAndTheTableSaysWhatTagsMean) {
    // The middle of the town is 150,150, so this is the house in its south-western corner.
    MapDialog dialog(scenarioForMap(write().toStdString(), {{R"(city.edits=["demolish at -128,-129"])"}}),
                     MapDialog::Purpose::Import, *window);
    dialog.show();
    Errand::settleAllOf(dialog);
    auto& kinds = find<KindTable>(dialog);
    const auto rowOf = [&](const char* kind) {
        return static_cast<int>(findNamed(dialog.scenario().placeKinds, kind).index());
    };
    const auto found = [&](const char* kind) { return kinds.item(rowOf(kind), KindTable::Found)->text(); };
    EXPECT_EQ(found("venue"), "12"); // every seventh of 90

    kinds.item(rowOf("venue"), KindTable::Tags)->setText("amenity=cinema");
    ASSERT_TRUE(eventually([&] { return found("venue") == "0"; }));
    EXPECT_THAT(warningOf(dialog), HasSubstr("given that use as well: 3"));
    kinds.item(rowOf("venue"), KindTable::Tags)->setText("cinema");
    ASSERT_TRUE(eventually([&] { return warningOf(dialog).find("is not a tag") != std::string::npos; }));

    auto& preview = find<MapPreview>(dialog);
    const QRect frame = preview.frame().toRect();
    drag(preview, frame.topLeft() + QPoint(2, 2), {frame.left() + frame.width() * 37 / 100, frame.bottom()});
    Errand::settleAllOf(dialog);
    ASSERT_TRUE(isReady(dialog));
    const Cities cities = buildCities(dialog.scenario());
    ASSERT_EQ(cities.now->buildings.size(), 30);
    EXPECT_TRUE(cities.now->buildings[BuildingId(0)].isGone);
}

TEST_F(MapImport, TooLargeAMapOffersACrop) {
    for (const double east : {-30'000, 30'000})
        map.box({east, 0}, {east + 10, 10}, "building=yes");
    MapDialog dialog(scenarioForMap(write().toStdString()), MapDialog::Purpose::Import, *window);
    dialog.show();
    Errand::settleAllOf(dialog);
    EXPECT_FALSE(isReady(dialog));
    EXPECT_THAT(warningOf(dialog), HasSubstr("the limit is 40 km"));
    find<QPushButton>(dialog, "cropToMiddle").click();
    Errand::settleAllOf(dialog);
    EXPECT_TRUE(isReady(dialog));
}

TEST_F(MapImport, UnreachableBuildingsAreMarked) {
    map.box({500, 500}, {520, 520}, "building=yes");
    const City city = importMap(scenarioForMap(write().toStdString())).city;
    const QImage picture = pictureOfMap(city, 600);
    const auto colourAt = [&](BuildingId building) {
        const Vec2 point = city.buildings[building].footprint.centre() - city.bounds.low;
        return picture.pixel(qRound(picture.width() * point.x / city.bounds.size().x),
                             qRound(picture.height() * (1 - point.y / city.bounds.size().y)));
    };
    EXPECT_EQ(colourAt(BuildingId(90)), kUnreachableColour);
    EXPECT_NE(colourAt(BuildingId(0)), kUnreachableColour);
}

TEST_F(MapImport, ABadOrMovedMapLeavesTheScenarioAlone) {
    const Scenario before = document->scenario();
    dialogs.expect<MapDialog>([](MapDialog& dialog) {
        Errand::settleAllOf(dialog);
        EXPECT_THAT(warningOf(dialog), HasSubstr("web page"));
        EXPECT_FALSE(isReady(dialog));
        dialog.reject();
    });
    find<FileMenu>(*window).open(QString::fromStdString(folder.write("error.osm", "<html>504</html>")));

    dialogs.expect<QMessageBox>([&](QMessageBox& box) {
        EXPECT_THAT((box.text() + box.informativeText()).toStdString(), HasSubstr(folder.pathOf("gone.osm")));
        box.button(QMessageBox::Cancel)->click();
    });
    find<FileMenu>(*window).open(QString::fromStdString(folder.write(
        "a.toml", "city = {kind = 'map', map = 'gone.osm'}\nplaces.home.tags = ['building=*']")));
    EXPECT_TRUE(eventually([&] { return dialogs.areAnswered(); }));
    EXPECT_TRUE(document->scenario() == before);
}

TEST_F(MapImport, AMovedMapCanBeFound) {
    const QString found = write();
    dialogs.expectMessage(QMessageBox::Yes);
    dialogs.expect<QFileDialog>([&](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(found);
        static_cast<QDialog&>(dialog).accept();
    });
    find<FileMenu>(*window).open(QString::fromStdString(folder.write(
        "a.toml", "city = {kind = 'map', map = 'gone.osm'}\nplaces.home.tags = ['building=*']")));
    EXPECT_EQ(document->scenario().city.map, found.toStdString());
    EXPECT_TRUE(window->isWindowModified());
}

} // namespace
} // namespace workaday
