#include "analysis/headless_run.h"
#include "exchange/csv_set.h"
#include "support/export_fixture.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/job_indicator.h"

#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>

namespace workaday {
namespace {

/// The mean difference in grey, from 0 to 255, between two pictures seen from afar.
double pictureDifference(const QImage& one, const QImage& other) {
    const auto thumbnail = [](const QImage& image) {
        return image.scaled(64, 36, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = thumbnail(one);
    const QImage b = thumbnail(other);
    double total = 0;
    for (int y = 0; y < 36; ++y)
        for (int x = 0; x < 64; ++x)
            total += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
    return total / (64 * 36);
}

QImage imageAt(const std::string& path) {
    return QImage(QString::fromStdString(path));
}

TEST_F(Exporting, TheRunUpToThePlayheadIsWhatAHeadlessRunWrites) {
    CsvSet expected(folder.pathOf("headless"), kExcelSemicolonCsv);
    expected.begin(Outset(townWorld()));
    runHeadless(townWorld(), 1, [&](std::span<const Event> events, Time) { expected.add(events); });
    expected.end(at(2, 0));
    expected.commit();

    open({}, {1366, 768});
    action("csvExcelSemicolons").trigger();
    open({}, {1366, 768});
    EXPECT_TRUE(action("csvExcelSemicolons").isChecked());
    seekAndWait(*document, at(2, 9));
    seekAndWait(*document, at(2, 0));
    std::filesystem::create_directory(folder.pathOf("out"));
    const std::string old = folder.write("out/trips.csv", "old");
    const auto answer = [&](QMessageBox::StandardButton button) {
        answerOther = [button](QDialog& dialog) {
            EXPECT_TRUE(dynamic_cast<QMessageBox&>(dialog).text().endsWith("trips.csv"));
            dynamic_cast<QMessageBox&>(dialog).button(button)->click();
        };
    };
    answer(QMessageBox::Cancel);
    exportTo("exportRun", "out");
    EXPECT_EQ(bytesOf(old), "old");

    answer(QMessageBox::Yes);
    const std::string out = exportTo("exportRun", "out");
    ASSERT_EQ(namesIn(out), namesIn(folder.pathOf("headless")));
    for (const std::string& name : namesIn(out))
        EXPECT_TRUE(bytesOf(out + "/" + name) == bytesOf(folder.pathOf("headless/" + name))) << name;
    EXPECT_EQ(news(), "Wrote the run from Day 1, 06:00 to Day 2, 00:00 as six CSV files in " +
                          QString::fromStdString(out) + ".");
}

TEST_F(Exporting, TheLogHoldsEveryEventThatPassesTheFilter) {
    open();
    seekAndWait(*document, at(4, 12));
    seekAndWait(*document, at(3, 20));
    QTest::keyClicks(&find<QComboBox>(dock("log")), "arrived");
    const auto arrivals =
        std::ranges::count(eventsUntil(townWorld(), at(3, 20)), EventKind::Arrived, &Event::kind);
    ASSERT_GT(arrivals, rowsOf("log").model()->rowCount());

    const std::string text = bytesOf(exportTo("exportLogText", "log") + ".txt");
    EXPECT_EQ(suggestedName, "town log.txt");
    EXPECT_TRUE(news().contains(QString::number(arrivals)) && news().endsWith("log.txt."));
    const QStringList lines = QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), arrivals);
    EXPECT_EQ(lines.back(), rowsOf("log").model()->index(0, 0).data().toString());

    find<QLineEdit>(dock("log")).setText("17");
    dock("log").close();
    const std::vector<CsvRow> rows = readCsv(exportTo("exportLogCsv", "log.csv"));
    const QStringList theirs = lines.filter(": " + document->wording()->nameOf(PersonId(17)) + " arrived");
    ASSERT_EQ(rows.size(), theirs.size());
    ASSERT_GT(rows.size(), 10);
    EXPECT_EQ(rows[3].at("text"), theirs[3].toStdString());
    EXPECT_EQ(rows[3].at("person") + rows[3].at("event"), "17arrived");
}

TEST_F(Exporting, TheOverseerComesFilteredAndSortedEvenFromAClosedDock) {
    open({}, {1366, 768});
    QTest::keyClicks(&find<QComboBox>(dock("overseer")), "work");
    rowsOf("overseer").sortByColumn(4, Qt::DescendingOrder);
    dock("overseer").close();
    seekAndWait(*document, at(2, 11));
    QLocale::setDefault(QLocale::German);
    const std::vector<CsvRow> rows = readCsv(exportTo("exportOverseer", "people.csv"));
    QLocale::setDefault(QLocale::c());

    std::size_t workers = 0;
    for (const PersonId person : document->moment().everyone())
        workers += statusOf(document->moment().situationOf(person)) == StatusId(3) ? 1 : 0;
    ASSERT_GT(workers, 100);
    ASSERT_EQ(rows.size(), workers);
    EXPECT_TRUE(std::ranges::is_sorted(rows, std::greater(),
                                       [](const CsvRow& row) { return numberIn(row, "hunger"); }));
    const PersonId first(std::stoul(rows[0].at("person")));
    EXPECT_NEAR(numberIn(rows[0], "hunger"), document->moment().person(first).need(NeedId(1)), 1e-4);
    EXPECT_EQ(rows[0].at("clock") + rows[0].at("status"), "11:00:00work");
}

TEST_F(Exporting, TheViewIsDrawnAtTheChosenSizeFromTheSameCamera) {
    open({}, {1366, 768});
    seekAndWait(*document, at(1, 12));
    const QImage opening = window->view().picture();
    window->view().zoomBy(6);
    window->view().settleCamera();
    const QImage onScreen = window->view().picture();
    QSize size = onScreen.size();
    answerOther = [&](QDialog& dialog) {
        find<QSpinBox>(dialog, "width").setValue(size.width());
        find<QSpinBox>(dialog, "height").setValue(size.height());
        dialog.accept();
    };
    const QImage same = imageAt(exportTo("exportView", "same.png"));
    ASSERT_EQ(same.size(), size);
    EXPECT_LT(pictureDifference(same, onScreen), 2);
    EXPECT_GT(pictureDifference(same, opening), 10);

    size = {3840, 2160};
    const QImage large = imageAt(exportTo("exportView", "4k.png"));
    ASSERT_EQ(large.size(), size);
    // An enlarged picture would have neither steps this steep between neighbours, nor only blocks of them.
    std::array<int, 3> steepSteps{};
    for (int y = 1000; y < 2000; y += 10)
        for (int x = 900; x < 3600; ++x)
            steepSteps[x % 3] +=
                std::abs(qGray(large.pixel(x, y)) - qGray(large.pixel(x + 1, y))) > 60 ? 1 : 0;
    EXPECT_GT(std::ranges::min(steepSteps), 50);
    EXPECT_LT(pictureDifference(window->view().picture(), onScreen), 0.1);
}

TEST_F(Exporting, ThePictureOfTheWindowHasTheViewInIt) {
    open({}, {1366, 768});
    seekAndWait(*document, at(1, 12));
    const QImage picture = imageAt(exportTo("exportWindow", "window.png"));
    ASSERT_EQ(picture.size(), QSize(1366, 768));
    const CityView& view = window->view();
    EXPECT_LT(
        pictureDifference(picture.copy({view.mapTo(window.get(), QPoint()), view.size()}), view.picture()),
        1);
}

TEST_F(Exporting, AChartsDataIsUnstackedAndTimed) {
    open({"people.head=timetable"}, {1366, 768});
    dock("charts").close();
    seekAndWait(*document, at(2, 15));
    const std::vector<CsvRow> mix = readCsv(exportTo("exportChart:activityMix.csv", "mix.csv"));
    ASSERT_EQ(mix.size(), 144);
    EXPECT_EQ(mix.front().at("day") + " " + mix.front().at("clock"), "1 15:00:00");
    EXPECT_EQ(mix.back().at("work") + mix.back().at("travel") + mix.back().at("idle"), "100");

    const CsvRow eight = readCsv(exportTo("exportChart:departures.csv", "departures.csv")).at(17 * 6);
    EXPECT_EQ(eight.at("clock") + " " + eight.at("departures") + " " + eight.at("share"), "08:00:00 300 1");

    const CsvRow means = readCsv(exportTo("exportChart:meanNeeds.csv", "needs.csv")).back();
    double hunger = 0;
    for (const PersonId person : document->moment().everyone())
        hunger += document->moment().person(person).need(NeedId(1)) / 300;
    EXPECT_EQ(means.at("clock"), "15:00:00");
    EXPECT_NEAR(numberIn(means, "hunger"), hunger, 1e-4);

    EXPECT_FALSE(action("exportChart:history.csv").isEnabled());
    document->select({.person = PersonId(9)});
    const std::vector<CsvRow> history = readCsv(exportTo("exportChart:history.csv", "history.csv"));
    ASSERT_EQ(history.size(), 33 * 12 + 1);
    EXPECT_EQ(history[20 * 12].at("clock") + history[20 * 12].at("status"), "02:00:00sleep");
    EXPECT_EQ(history.back().at("hunger_threshold"), "0.6");
    EXPECT_NEAR(numberIn(history.back(), "hunger"), document->moment().person(PersonId(9)).need(NeedId(1)),
                1e-4);
}

TEST_F(Exporting, AChartsSvgIsVectorsThatLookLikeItsPng) {
    open({"activities.\"<b>&\".verb=x"}, {1366, 768});
    seekAndWait(*document, at(2, 15));
    const QImage png = imageAt(exportTo("exportChart:activityMix.png", "mix.png"));
    EXPECT_EQ(png.size(), QSize(1920, 1080));
    EXPECT_GT(png.pixelColor(900, 600).saturation(), 60);
    const auto svg = QByteArray::fromStdString(bytesOf(exportTo("exportChart:activityMix.svg", "mix.svg")));
    EXPECT_FALSE(svg.contains("<image"));
    EXPECT_TRUE(svg.contains(">&lt;b&gt;&amp;</text>") && svg.contains(">18:00</text>"));
    const QImage drawn = QImage::fromData(svg, "SVG");
    ASSERT_FALSE(drawn.isNull());
    EXPECT_LT(pictureDifference(drawn, png), 2);
}

TEST_F(Exporting, ARightClickOnAChartOffersItsExports) {
    open({}, {1366, 768});
    QList<QAction*> offered;
    QTimer::singleShot(0, [&] {
        if (QWidget* menu = QApplication::activePopupWidget()) {
            offered = menu->actions();
            menu->close();
        }
    });
    const Plot& plot = find<Plot>(*window, "departures");
    const QPoint middle = plot.rect().center();
    QContextMenuEvent click(QContextMenuEvent::Mouse, {20, 20}, plot.mapToGlobal(middle));
    QCoreApplication::sendEvent(window->childAt(plot.mapTo(window.get(), middle)), &click);
    QCoreApplication::processEvents();
    EXPECT_EQ(offered.size(), 4);
    EXPECT_TRUE(offered.contains(&action("exportChart:departures.svg")));
}

TEST_F(Exporting, AFailureNamesItsCauseAndLeavesNoLitter) {
    open({}, {1366, 768});
    std::filesystem::create_directories(folder.pathOf("out/hourly.csv"));
    answerOther = [](QDialog& dialog) {
        dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Yes)->click();
    };
    const std::string out = exportTo("exportRun", "out");
    const auto* message = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    ASSERT_TRUE(message);
    EXPECT_TRUE(message->text().endsWith("hourly.csv: this is a folder; name a file"));
    EXPECT_EQ(namesIn(out).size(), 1);
}

TEST_F(Exporting, ALongExportShowsProgressGuardsQuittingAndCanBeCancelled) {
    open({}, {1366, 768});
    const QSize viewSize = window->view().size();
    const std::string path = folder.write("old.csv", "old");
    find<ExportDesk>(*window).start("Exporting", [path](const Progress& progress) -> QString {
        StagedFile file(path);
        for (;;) {
            progress(0.4);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
    const auto& indicator = find<JobIndicator>(*window, "jobProgress");
    ASSERT_TRUE(
        eventually([&] { return indicator.isVisible() && find<QProgressBar>(indicator).value() == 40; }));
    QCoreApplication::processEvents();
    EXPECT_EQ(window->view().size(), viewSize);
    QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
    EXPECT_FALSE(window->close());

    QTest::mouseClick(&find<QAbstractButton>(indicator, "cancelJob"), Qt::LeftButton);
    ASSERT_TRUE(exportsEnd());
    EXPECT_EQ(news(), "Cancelled. No file was changed.");
    EXPECT_EQ(bytesOf(path), "old");
    EXPECT_TRUE(eventually([&] { return !window->findChild<JobIndicator*>("jobProgress"); }));
}

} // namespace
} // namespace workaday
