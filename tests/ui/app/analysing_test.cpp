#include "support/workspace_fixture.h"
#include "ui/app/exports/film_dialog.h"
#include "ui/document/heat_map.h"

#include <QComboBox>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSpinBox>

namespace workaday {
namespace {

class Analysing : public Workspaces {
protected:
    void SetUp() override {
        open({}, kSize);
        seekAndWait(*document, at(3, 0));
    }
    void analyse() const {
        clickTab("Analyse");
        ASSERT_TRUE(eventually([&] { return document->heatMap() != nullptr; }));
        QTest::qWait(50);
    }
    static void turnWheel(QWidget& widget, QPointF at, int steps) {
        QWheelEvent wheel(at, widget.mapToGlobal(at), {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&widget, &wheel);
    }
    /// Three small frames, from 08:00 to 20:00.
    void exportFilm(const std::string& target, bool isVideo, bool cancels = false) {
        answerOther = [=](QDialog& dialog) {
            if (auto* progress = qobject_cast<QProgressDialog*>(&dialog))
                return cancels ? progress->cancel() : void();
            if (!qobject_cast<FilmDialog*>(&dialog))
                return;
            find<QLineEdit>(dialog, "to").setText("9 00:00");
            EXPECT_TRUE(find<QLabel>(dialog, "outcome").text().contains("to \"3 00:00\""));
            find<QLineEdit>(dialog, "from").setText("2 08:00");
            find<QLineEdit>(dialog, "to").setText("2 20:00");
            find<QSpinBox>(dialog, "step").setValue(6 * 3600);
            find<QSpinBox>(dialog, "width").setValue(320);
            find<QSpinBox>(dialog, "height").setValue(200);
            find<QComboBox>(dialog, "kind").setCurrentIndex(isVideo ? 1 : 0);
            dialog.accept();
        };
        beginExport("exportFilm", target);
    }
    /// Puts a script in ffmpeg's place, for as long as the result lives.
    [[nodiscard]] auto standInForFfmpeg(const std::string& script) const {
        std::filesystem::permissions(folder.write("ffmpeg", "#!/bin/sh\n" + script),
                                     std::filesystem::perms::owner_all);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QByteArray::fromStdString(folder.pathOf("")) + ':' + path);
        return qScopeGuard([path] { qputenv("PATH", path); });
    }
};

TEST_F(Analysing, EveryChartIsFilledAndExportsItsFigures) {
    analyse();
    EXPECT_EQ(window->size(), kSize);
    EXPECT_EQ(find<QLabel>(dock("analysis"), "periodStatus").text(), "Day 2, 00:00 to Day 3, 00:00");
    EXPECT_EQ(chart("carpet").picture.size(), QSize(288, 300));
    const std::pair<const char*, std::vector<std::string>> headers[] = {
        {"timeBudget", {"group", "people", "sleep", "eat", "company", "work", "travel", "idle"}},
        {"occupancy", {"place", "name", "kind", "mean", "peak", "visits"}},
        {"tripTimes", {"from_minutes", "to_minutes", "trips"}},
        {"tripLengths", {"from_metres", "to_metres", "trips"}},
        {"spread",
         {"day", "clock", "seconds", "percentile_10", "percentile_25", "percentile_50", "percentile_75",
          "percentile_90"}}};
    for (const auto& [name, header] : headers) {
        const auto rows =
            parseCsv(bytesOf(exportTo(QString("exportChart:%1.csv").arg(name), name + std::string(".csv"))));
        ASSERT_GT(rows.size(), 1) << name;
        EXPECT_EQ(rows.front(), header);
    }
    EXPECT_TRUE(
        QString::fromStdString(bytesOf(exportTo("exportChart:carpet.svg", "carpet.svg"))).contains("<image"));
}

TEST_F(Analysing, AChartZoomsReadsUnderThePointerAndMovesThePlayhead) {
    analyse();
    Plot& carpet = find<Plot>(*window, "carpet");
    const QPoint point = carpet.rect().center();
    const Reading before = carpet.readingAt(point);
    turnWheel(carpet, point, 5);
    EXPECT_NEAR(carpet.view().width(), 24 * std::pow(0.8, 5), 1e-6);
    EXPECT_EQ(carpet.readingAt(point).text, before.text);

    QTest::mouseClick(&carpet, Qt::LeftButton, {}, point);
    EXPECT_EQ(now(), before.time);
    EXPECT_EQ(document->selection().person, before.person);
    EXPECT_TRUE(before.text.endsWith(
        document->wording()->nameOf(statusOf(document->moment().situationOf(before.person)))));

    const double left = carpet.view().left();
    drag(carpet, point, point - QPoint(60, 0));
    EXPECT_GT(carpet.view().left(), left + 1);
    EXPECT_EQ(now(), before.time);
    turnWheel(carpet, point, -9);
    EXPECT_EQ(carpet.view(), carpet.content().whole());
}

TEST_F(Analysing, TheDaysChartsLeadToTodayOrYesterday) {
    seekAndWait(*document, at(2, 12));
    const Reading morning = chart("activityMix").readAt({9.05, 0.5});
    EXPECT_EQ(morning.time, at(2, 9, 3));
    const double asleep = document->record().binAt(at(2, 9))->shares[StatusId(0)];
    EXPECT_TRUE(morning.text.startsWith(QString("Day 2, 09:00\nsleep: %1 %").arg(100 * asleep, 0, 'f', 1)));
    EXPECT_EQ(chart("activityMix").readAt({18, 0.5}).time, at(1, 18));
}

TEST_F(Analysing, TheHeatMapColoursTheBusiestPlaceAndLeavesWithTheWorkspace) {
    analyse();
    window->view().settleCamera();
    const QImage withMap = window->view().picture();
    const HeatMap& map = *document->heatMap();
    const Vec2 busiest = document->moment()
                             .world()
                             .city()
                             .places[chart("occupancy").shapes.front().reading.place]
                             .grounds.centre();
    const double side = map.picture.width();
    EXPECT_EQ(map.picture.pixelColor(qRound(side * (0.5 + busiest.x / map.reach / 2)),
                                     qRound(side * (0.5 - busiest.y / map.reach / 2))),
              HeatMap::colourAt(1));

    find<QComboBox>(dock("analysis"), "heat").setCurrentIndex(1);
    EXPECT_TRUE(eventually([&] { return document->heatMap()->title == "Walkers an hour"; }));
    EXPECT_NE(window->view().picture(), withMap);
    clickTab("Watch");
    EXPECT_EQ(document->heatMap(), nullptr);
    EXPECT_EQ(window->size(), kSize);
}

TEST_F(Analysing, ASpanOfTimeExportsAsNumberedFramesUnlessItIsCancelled) {
    std::filesystem::create_directory(folder.pathOf("frames"));
    exportFilm("frames", false, true);
    EXPECT_TRUE(namesIn(folder.pathOf("frames")).empty());
    exportFilm("frames", false);
    ASSERT_EQ(namesIn(folder.pathOf("frames")).size(), 3);
    const auto brightnessOf = [&](const char* name) {
        const QImage frame(QString::fromStdString(folder.pathOf(name)));
        EXPECT_EQ(frame.size(), QSize(320, 200));
        return qGray(frame.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    };
    EXPECT_GT(brightnessOf("frames/frame-00002.png"), brightnessOf("frames/frame-00003.png") + 30);
    EXPECT_EQ(now(), at(3, 0));
}

TEST_F(Analysing, AVideoIsWhatFfmpegMakesOfTheFramesAndItsFailureIsReported) {
    {
        const auto counting = standInForFfmpeg("for last; do :; done; wc -c >\"${last#file:}\"");
        exportFilm("day.mp4", true);
    }
    EXPECT_EQ(bytesOf(folder.pathOf("day.mp4")), std::to_string(3 * 320 * 200 * 4) + '\n');
    const auto failing = standInForFfmpeg("echo no such codec >&2; exit 1");
    exportFilm("other.mp4", true);
    EXPECT_TRUE(find<QMessageBox>(*window).text().contains("ffmpeg has failed: no such codec"));
    EXPECT_FALSE(std::filesystem::exists(folder.pathOf("other.mp4")));
}

} // namespace
} // namespace workaday
