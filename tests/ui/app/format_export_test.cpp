// The dialog that exports a run for other programs, and a map's credit beside the window's other exports.
#include "citygen/map/suggestion.h"
#include "support/export_fixture.h"
#include "support/osm_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;

TEST_F(Exporting, OneDialogSetsTheFormatTheSpanTheSampleAndAnAnchorThatCanBeUndone) {
    open({"people.count=100", R"(city.edits=["close street at 0,20 since 1 09:00"])"}, {1366, 768});
    seekAndWait(*document, at(1, 10));
    std::filesystem::create_directory(folder.pathOf("out"));
    answerOther = [](QDialog& dialog) {
        QPushButton& accept = *find<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok);
        EXPECT_EQ(find<QLineEdit>(dialog, "to").text(), "1 10:00");
        find<QLineEdit>(dialog, "from").setText("9 08:00");
        EXPECT_FALSE(accept.isEnabled());
        EXPECT_TRUE(find<QLabel>(dialog, "outcome").text().contains("out of range"));
        find<QLineEdit>(dialog, "from").setText("1 08:00");
        find<QComboBox>(dialog, "format").setCurrentText("kepler.gl");
        find<QDoubleSpinBox>(dialog, "sample").setValue(40);
        find<QDoubleSpinBox>(dialog, "latitude").setValue(-33.5);
        find<QDoubleSpinBox>(dialog, "longitude").setValue(151.25);
        EXPECT_EQ(find<QLabel>(dialog, "outcome").text(), "About 40 of the people, over 2.0 h.");
        accept.click();
    };
    const std::string out = exportTo("exportForProgram", "out");
    EXPECT_TRUE(news().startsWith("Wrote the run from"));
    const QJsonArray trips =
        QJsonDocument::fromJson(QByteArray::fromStdString(bytesOf(out + "/kepler-trips.geojson")))["features"]
            .toArray();
    std::set<int> people;
    for (const QJsonValue trip : trips) {
        people.insert(trip["properties"]["person"].toInt());
        const QJsonValue first = trip["geometry"]["coordinates"][0];
        EXPECT_NEAR(first[0].toDouble(), 151.25, 0.01);
        EXPECT_NEAR(first[1].toDouble(), -33.5, 0.01);
        EXPECT_NEAR(first[3].toDouble(), 1'704'099'600, 3600); // 09:00 UTC on 1 January 2024
    }
    EXPECT_NEAR(static_cast<double>(people.size()), 35, 20);
    EXPECT_EQ(document->scenario().anchor, (Anchor{-33.5, 151.25}));
    EXPECT_EQ(document->moment().time(), at(1, 10));
    document->undoStack().undo();
    EXPECT_EQ(document->scenario().anchor, Anchor{});

    answerOther = [](QDialog& dialog) {
        if (auto* format = dialog.findChild<QComboBox*>("format")) {
            EXPECT_EQ(format->currentText(), "kepler.gl");
            format->setCurrentText("SUMO");
            dialog.accept();
        }
    };
    exportTo("exportForProgram", "out");
    EXPECT_THAT(bytesOf(out + "/people.rou.xml"), HasSubstr("<walk edges="));
    EXPECT_TRUE(find<QMessageBox>(*window).text().contains("An edit changed the pavements at \"1 09:00\""));
    EXPECT_FALSE(document->undoStack().canUndo());
}

TEST_F(Exporting, AMapNeedsNoAnchorAndItsTablesHaveItsCreditBesideThem) {
    OsmText map;
    map.addTown(2);
    document = std::make_unique<Document>(
        scenarioForMap(folder.write("town.osm", map.text()), {{"people.count=20"}}));
    window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"map", &remembered, {1366, 768}});
    window->show();
    seekAndWait(*document, at(1, 9));
    for (const std::string entry : {"exportOverseer", "exportLogCsv", "exportChart:departures.csv"}) {
        std::filesystem::remove(folder.pathOf("openstreetmap-credit.txt"));
        std::filesystem::remove(exportTo(QString::fromStdString(entry), "table.csv"));
        EXPECT_THAT(bytesOf(folder.pathOf("openstreetmap-credit.txt")),
                    HasSubstr("© OpenStreetMap contributors"))
            << entry;
    }

    answerOther = [](QDialog& dialog) {
        EXPECT_FALSE(find<QDoubleSpinBox>(dialog, "latitude").isVisible());
        dialog.accept();
    };
    std::filesystem::create_directory(folder.pathOf("out"));
    EXPECT_THAT(bytesOf(exportTo("exportForProgram", "out") + "/places.geojson"), HasSubstr("[10.000"));
}

} // namespace
} // namespace workaday
